import type { Memory } from '../../memory/record';
import type { MemoryFilter } from '../../protocol/library';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { selectMemories } from './select';

interface Listing {
  filterKey: string;
  /** The whole store when it was listed. A change replaces a memory's object, so identity shows any. */
  store: Memory[];
  matching: Memory[];
}

/** Weakly held, so that a listing never keeps a deleted memory's text, nor its room, for long. */
const lastListings = new WeakMap<Account, WeakRef<Listing>>();

function isCurrent({ store }: Listing, { index }: Account): boolean {
  let position = 0;
  for (const memory of index.all()) if (memory !== store[position++]) return false;
  return position === store.length;
}

/** `selectMemories`, except that scrolling through a listing doesn't sort the store again for every page. */
export async function listMatching(
  engine: Engine,
  account: Account,
  filter: MemoryFilter,
): Promise<Memory[]> {
  // A search also depends on which vectors have arrived.
  if (filter.query) return selectMemories(engine, account, filter);
  const filterKey = JSON.stringify(filter);
  const last = lastListings.get(account)?.deref();
  if (last?.filterKey === filterKey && isCurrent(last, account)) return last.matching;

  const store = [...account.index.all()];
  const matching = await selectMemories(engine, account, filter);
  lastListings.set(account, new WeakRef({ filterKey, store, matching }));
  return matching;
}
