import { setTimeout as sleep } from 'node:timers/promises';
import type { Edit } from '../core/edit';
import { mergeEntries } from '../core/merge-entries';
import { modelJudge } from '../judge/model/judge';
import { fullText, isWordedAlike } from '../memory/full-text';
import { shared } from '../merge/entry';
import type { Models } from '../models/models';
import { faultOf, type SyncFault } from '../sync/fault';
import { inSlices } from '../sync/fingerprints';
import { Replica } from '../sync/replica';
import { paced } from '../util/paced';
import { serial } from '../util/serial';
import { Cache } from './cache';
import { type Config, openPlace } from './config';
import { removeAbandonedDrafts } from './files';
import { LocalStore } from './local-store';
import { Outbox } from './outbox';

/** How long an answer waits for the place, and then for the vectors of what came. */
const PLACE_MS = 1500;
const VECTORS_MS = 500;
const EMBEDDED_A_CALL = 32;

const after = <Value>(ms: number, value?: Value) => sleep(ms, value, { ref: false });

/** The server as one more device on the place. */
export class LocalDevice {
  private readonly embedSerially = serial();
  /** The store has merged or embedded something that the cache lacks. */
  private isUnsaved = false;

  private constructor(
    readonly store: LocalStore,
    readonly models: Models,
    private readonly replica: Replica,
    private readonly cache: Cache,
    private readonly outbox: Outbox,
  ) {
    store.watchers.add((_ids, isMerge) => {
      this.isUnsaved ||= isMerge;
    });
  }

  static async open(home: string, config: Config, models: Models): Promise<LocalDevice> {
    const store = new LocalStore(modelJudge(models));
    const [cache, outbox] = [new Cache(home, store), new Outbox(home)];
    await removeAbandonedDrafts(home);
    await cache.load();
    const left = await outbox.read();
    await store.mutate((edit) => mergeEntries(store, edit, left));
    const replica = new Replica({ ...config, store, packs: cache, place: await openPlace(config.place) });
    return new LocalDevice(store, models, replica, cache, outbox);
  }

  /** Takes in what the other devices have changed. Gives the fault, if the store may lack some of that. */
  async refresh(): Promise<SyncFault | undefined> {
    const pulled = this.replica.pullOnly().then(() => undefined, faultOf);
    const fault = await Promise.race([pulled, after<SyncFault>(PLACE_MS, { cause: 'unreachable' })]);
    await Promise.race([this.embed().catch(console.warn), after(VECTORS_MS)]);
    return fault;
  }

  /** A change made here. It is on disk when this resolves. */
  async change(plan: (edit: Edit) => void): Promise<void> {
    const { store } = this;
    const ids = await store.mutate((edit) => {
      plan(edit);
      return edit.ids;
    });
    if (ids.length > 0) await this.outbox.add((await store.whileStill(() => store.entries(ids))).map(shared));
  }

  /** A whole round. What it brought is saved even if it fails, since that may be a deletion. */
  async sync(): Promise<void> {
    await this.outbox.clearAfter(() => this.replica.sync()).finally(() => this.save());
  }

  async save(): Promise<void> {
    if (!this.isUnsaved) return;
    this.isUnsaved = false;
    await this.cache.save();
  }

  /** Gives every memory that lacks one its vector. */
  embed(onProgress?: (done: number, all: number) => void): Promise<void> {
    const { index } = this.store;
    return this.embedSerially(async () => {
      const lacking = [...index.all()].filter(({ id }) => !index.hasVector(id));
      let done = 0;
      for await (const memories of paced(inSlices(lacking, EMBEDDED_A_CALL))) {
        const vectors = await this.models.embed('memory', memories.map(fullText));
        for (const [row, memory] of memories.entries())
          if (isWordedAlike(memory, index.get(memory.id)))
            index.setVector(memory.id, vectors[row] as Float32Array);
        this.isUnsaved = true;
        done += memories.length;
        onProgress?.(done, lacking.length);
      }
    });
  }
}
