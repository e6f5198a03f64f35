import type { KeptChat } from '../../past/chat';
import { type ChatEntry, ENTRY_TAG, entryOf, vectorAt } from '../../past/entry';
import { PassageIndex } from '../../past/passage-index';
import type { ChatRow } from '../../store/account-db';
import type { Chats } from '../../store/chats';
import { once } from '../../util/once';
import { seal, unseal } from '../../util/sealed';

/** A change to one chat, ready to be written. With no `next`, the chat goes. */
export interface ChatChange {
  id: string;
  next?: { row: ChatRow; entry: ChatEntry };
}

/** What an archive needs of its account. */
interface Owner {
  /** Runs a task with no other change under way. */
  serially<Result>(task: () => Promise<Result>): Promise<Result>;
  write<Result>(work: () => Promise<Result>): Promise<Result>;
}

interface Additions {
  holder?: string;
  /** By their passage's text. */
  vectors?: ReadonlyMap<string, Float32Array>;
}

/** One account's past chats, and the index in memory that mirrors them once a search has asked for it. */
export class Archive {
  private index: PassageIndex | undefined;
  /** The chats that changed while the index was loading, of which the loader may hold an older entry. */
  private changedMeanwhile: Set<string> | undefined;

  constructor(
    readonly table: Chats,
    private readonly owner: Owner,
  ) {}

  async read(id: string): Promise<KeptChat | undefined> {
    const row = await this.table.row(id);
    return row && { id, projectId: row.projectId, messages: JSON.parse(await unseal(row.messages)) };
  }

  readonly loadedIndex = once(async () => {
    const [index, changed] = [new PassageIndex(), new Set<string>()];
    [this.index, this.changedMeanwhile] = [index, changed];
    index.vectors.reserve((await this.table.sizes()).reduce((sum, size) => sum + size, 0));
    for await (const entries of this.table.entries())
      for (const entry of entries) if (!changed.has(entry.id)) index.put(entry);
    this.changedMeanwhile = undefined;
    return index;
  });

  /** Runs `plan` with no other change under way, and keeps all its changes or none. Gives whether it had any. */
  change(plan: () => Promise<ChatChange[]>): Promise<boolean> {
    return this.owner.serially(async () => {
      const changes = await plan();
      if (changes.length === 0) return false;
      await this.owner.write(() => this.write(changes));
      this.mirror(changes);
      return true;
    });
  }

  /** The change that makes `chat` the kept one. Call it inside a plan. */
  async prepare(chat: KeptChat, { holder, vectors }: Additions = {}): Promise<ChatChange> {
    const { id, projectId, messages } = chat;
    const [before, entryBefore] = await Promise.all([this.table.row(id), this.table.entry(id)]);
    const entry = await entryOf(chat, entryBefore, vectors);
    if (entry.checked.length === 0) return { id };
    const isReady = entry.checked.every((isChecked, row) => isChecked && vectorAt(entry, row));
    const row: ChatRow = {
      id,
      projectId,
      messages: await seal(JSON.stringify(messages)),
      keys: messages.flatMap(({ speaker, key }) => (speaker === 'user' ? key : [])),
      holders: [...new Set([...(before?.holders ?? []), ...(holder ? [holder] : [])])],
      at: messages.findLast(({ at }) => at !== undefined)?.at ?? before?.at ?? Date.now(),
      size: entry.checked.length,
      readyFor: isReady ? ENTRY_TAG : '',
    };
    return { id, next: { row, entry } };
  }

  /** Call it inside a transaction, and `mirror` once that has ended. */
  async write(changes: readonly ChatChange[]): Promise<void> {
    await Promise.all(
      changes.map(({ id, next }) => (next ? this.table.put(next.row, next.entry) : this.table.delete(id))),
    );
  }

  mirror(changes: readonly ChatChange[]): void {
    for (const { id, next } of changes) {
      this.changedMeanwhile?.add(id);
      if (next) this.index?.put(next.entry);
      else this.index?.remove(id);
    }
  }

  /** Passes a file's chats to the import that it has become. */
  handOver(fileId: string, batchId: string): Promise<void> {
    return this.remove(() => this.table.handOver(fileId, batchId));
  }

  /** Deletes the chats that only this file or import holds, in one transaction with `also`. */
  release(holder: string, also?: () => Promise<void>): Promise<void> {
    return this.remove(async () => {
      await also?.();
      return this.table.handOver(holder, undefined);
    });
  }

  async clear(): Promise<void> {
    await this.change(async () => (await this.table.ids()).map((id) => ({ id })));
  }

  private remove(work: () => Promise<string[]>): Promise<void> {
    return this.owner.serially(async () => this.mirror((await this.owner.write(work)).map((id) => ({ id }))));
  }
}
