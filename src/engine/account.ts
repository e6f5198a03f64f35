import type { TurnRecord } from '../chat/turn';
import type { Edit } from '../core/edit';
import { Store } from '../core/store';
import { isWordedAlike } from '../memory/full-text';
import type { Memory } from '../memory/record';
import type { Entry } from '../merge/entry';
import type { ModelHost } from '../models/host';
import { EngineError } from '../protocol/errors';
import { type AccountDb, openAccountDb } from '../store/account-db';
import { Chats } from '../store/chats';
import { Dump } from '../store/dump';
import { Imports } from '../store/imports';
import { Jobs } from '../store/jobs';
import type { OpenFault } from '../store/open';
import { Packs } from '../store/packs';
import { RecordCache } from '../store/record-cache';
import { Records } from '../store/records';
import { transact } from '../store/transact';
import { Turns } from '../store/turns';
import { Values } from '../store/values';
import { VectorCache } from '../store/vector-cache';
import { once } from '../util/once';
import { planClearing } from './deletion';
import { Embedding } from './embedding';
import { judgeOn } from './judge';
import { clearOverwritten } from './overwritten';
import { Archive } from './past/archive';
import { followEdit } from './past/forget';
import { UndoLog } from './undo';

const isQuotaError = (error: unknown): boolean =>
  error instanceof Error &&
  (error.name === 'QuotaExceededError' || ('inner' in error && isQuotaError(error.inner)));

/** One account's database, and the index in memory that mirrors it. Every change to a memory goes through it. */
export class Account extends Store {
  /** True once the cached vectors are in the index. */
  hasVectors = false;
  /** The last write found the disk full. */
  isFull = false;
  isDestroyed = false;
  readonly records: Records;
  readonly turns: Turns;
  readonly jobs: Jobs;
  readonly imports: Imports;
  readonly packs: Packs;
  readonly values: Values;
  readonly dump: Dump;
  readonly archive: Archive;
  private readonly embedding: Embedding;
  readonly undoLog = new UndoLog();
  private readonly recordCache: RecordCache;
  private readonly vectorCache: VectorCache;

  private constructor(
    readonly id: string,
    private readonly db: AccountDb,
    /** When set, the database can only be read, and only by `dump`. */
    readonly fault: OpenFault | undefined,
    host: ModelHost,
    /** Tells open views that something in this account changed. */
    readonly announce: () => void,
  ) {
    super(judgeOn(host));
    this.records = new Records(db);
    this.turns = new Turns(db);
    this.jobs = new Jobs(db);
    this.imports = new Imports(db);
    this.packs = new Packs(db);
    this.values = new Values(db);
    this.dump = new Dump(db);
    this.archive = new Archive(new Chats(db), { serially: this.serially, write: (work) => this.write(work) });
    this.recordCache = new RecordCache(db, this.index);
    this.vectorCache = new VectorCache(db, this.index);
    this.embedding = new Embedding(this.index, this.vectorCache, host, announce);
  }

  /** Opens the database, and reads nothing yet. */
  static async open(id: string, host: ModelHost, announce: () => void): Promise<Account> {
    const { db, fault } = await openAccountDb(id);
    return new Account(id, db, fault, host, announce);
  }

  /** Resolves once every record is in the index. Records of another format are not ours to read: it stays empty. */
  override loaded(): Promise<void> {
    return this.loadOnce();
  }

  private readonly loadOnce = once(async () => {
    if (!this.fault) await this.loadRecords();
  });

  /** Resolves once the cached vectors are in the index too, and starts embedding the rest. */
  readonly vectorsLoaded = once(async () => {
    await this.loaded();
    if (!this.fault) await this.vectorCache.load();
    this.hasVectors = true;
    this.announce();
    void this.embed([...this.index.all()]);
  });

  get isEmbedding(): boolean {
    return this.embedding.isBusy;
  }

  /** Resolves once these have their vectors, or can't get them. */
  async embed(memories: readonly Memory[]): Promise<void> {
    await this.embedding.cover(memories);
  }

  /** A transaction that changes no memory, and so needs no index. `work` may await nothing but the database. */
  async write<Result>(work: () => Promise<Result>): Promise<Result> {
    if (this.fault) throw new EngineError('read-only');
    try {
      const result = await transact(this.db, 'rw', this.db.tables, work);
      this.isFull = false;
      return result;
    } catch (error) {
      if (!isQuotaError(error)) throw error;
      if (!this.isFull) this.announce();
      this.isFull = true;
      throw new EngineError('quota');
    }
  }

  async turnsOf(chatId: string | undefined): Promise<TurnRecord[]> {
    return chatId && !this.fault ? this.turns.inChat(chatId) : [];
  }

  /** An export doesn't say which project a chat is in, but we may have seen it there. */
  async projectOf(chatId: string): Promise<string | undefined> {
    const sources = this.index.inChat(chatId).flatMap((memory) => memory.sources);
    const seen = [...(await this.turnsOf(chatId)), ...sources.filter((source) => source.chatId === chatId)];
    return (seen.find(({ projectId }) => projectId) ?? (await this.archive.read(chatId)))?.projectId;
  }

  /** The ids of the chats and projects in which it has seen a turn. */
  async places(): Promise<Set<string | undefined>> {
    const turns = this.fault ? [] : await this.turns.all();
    return new Set(turns.flatMap(({ chatId, projectId }) => [chatId, projectId]));
  }

  /** Deletes the database once the changes under way have ended. The account can't be used after. */
  destroy(): Promise<void> {
    return this.serially(async () => {
      await this.db.delete();
      this.isDestroyed = true;
      this.undoLog.clear();
      this.recordCache.stop();
      this.embedding.stop();
    });
  }

  private async loadRecords(): Promise<void> {
    const [tombstones] = await Promise.all([this.records.tombstones(), this.recordCache.load()]);
    for (const tombstone of tombstones) this.tombstones.set(tombstone.id, tombstone);
  }

  protected override besideMemories(ids: readonly string[]): Promise<Partial<Entry>[]> {
    return this.records.besideMemories(ids);
  }

  protected override versionIds(): Promise<string[]> {
    return this.records.versionIds();
  }

  protected override async save(edit: Edit): Promise<void> {
    if (this.fault) throw new EngineError('read-only');
    const clearCopies = await planClearing(this, edit);
    const versions = await this.versionsAfter(edit);
    const chatChanges = await followEdit(this, edit);
    await this.write(async () => {
      await Promise.all([
        this.records.save(edit, versions),
        this.recordCache.drop([...edit.originals.keys()]),
      ]);
      await clearOverwritten(this.values, edit);
      for (const write of edit.writes) await write();
      await clearCopies?.();
      await this.archive.write(chatChanges);
    });
    this.archive.mirror(chatChanges);
  }

  protected override async saved(edit: Edit): Promise<void> {
    const { originals, examples, steps, embedded, writes } = edit;
    this.embedChanged(edit);
    for (const [token, step] of steps) this.undoLog.keep(token, step);
    if (originals.size + examples.size + writes.length > 0) this.announce();
    await this.vectorCache.save(embedded);
    const outdated = [...originals].filter(
      ([id, before]) => before && !isWordedAlike(before, this.index.get(id)),
    );
    if (outdated.length === 0) return;
    await this.vectorsLoaded();
    await this.vectorCache.evict(outdated.map(([id]) => id));
  }

  private embedChanged({ originals }: Edit): void {
    if (originals.size === 0) return;
    void this.vectorsLoaded().then(() =>
      this.embed([...originals.keys()].flatMap((id) => this.index.get(id) ?? [])),
    );
  }
}
