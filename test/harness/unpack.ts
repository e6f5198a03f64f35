import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Uint8ArrayReader, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js';
import { name, version } from '../../package.json';
import { builtFolder } from './extension';

/** Unpacks one of the packages of `npm run zip` into a new folder under `into`, and gives that folder. */
export async function unpack(kind: 'chrome' | 'firefox' | 'sources', into: string): Promise<string> {
  const zip = await readFile(join(builtFolder('store'), `${name}-${version}-${kind}.zip`));
  const folder = join(into, kind);
  for (const entry of await new ZipReader(new Uint8ArrayReader(zip)).getEntries()) {
    if (entry.directory) continue;
    const path = join(folder, entry.filename);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, await entry.getData(new Uint8ArrayWriter()));
  }
  return folder;
}
