import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Entry } from '../merge/entry';
import { newId } from '../sync/names';
import { unlessMissing, writePrivate } from './files';

/** Changes made here that the place may not have yet. A file each, so that several servers can share it. */
export class Outbox {
  private readonly folder: string;
  /** The files whose entries are in this server's store. */
  private readonly merged = new Set<string>();

  constructor(home: string) {
    this.folder = join(home, 'outbox');
  }

  async add(entries: Entry[]): Promise<void> {
    const name = `${newId()}.json`;
    await writePrivate(join(this.folder, name), JSON.stringify(entries));
    this.merged.add(name);
  }

  /** What earlier servers left, for the caller to merge. */
  async read(): Promise<Entry[]> {
    const entries: Entry[] = [];
    for (const name of (await readdir(this.folder).catch(unlessMissing)) ?? []) {
      const text =
        name.endsWith('.json') && (await readFile(join(this.folder, name), 'utf8').catch(unlessMissing));
      if (!text) continue;
      entries.push(...JSON.parse(text));
      this.merged.add(name);
    }
    return entries;
  }

  /** Removes the files that there are now, once `send` has written the store to the place. */
  async clearAfter(send: () => Promise<void>): Promise<void> {
    const names = [...this.merged];
    await send();
    for (const name of names) {
      await rm(join(this.folder, name), { force: true });
      this.merged.delete(name);
    }
  }
}
