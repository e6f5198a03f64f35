import { openConflicts } from '../../memory/history';
import type { Memory } from '../../memory/record';
import type { MemoryFilter, Selection } from '../../protocol/library';
import { search } from '../../recall/search';
import type { Account } from '../account';
import type { Engine } from '../engine';

const SEARCH_LIMIT = 200;

const isInConflict = (memory: Memory, { lookup }: Account): boolean =>
  openConflicts(memory, lookup).length > 0;

function matches(memory: Memory, filter: MemoryFilter, account: Account): boolean {
  const { state, type, subject, scope, chatId, pinned, from, to } = filter;
  return (
    (state === 'any' || (state === 'conflict' ? isInConflict(memory, account) : memory.state === state)) &&
    (!type || memory.type === type) &&
    (!subject || memory.subject === subject) &&
    (!scope || (memory.projectId ?? 'account') === scope) &&
    (!chatId || memory.sources.some((source) => source.chatId === chatId)) &&
    (!pinned || memory.delivery === 'pinned') &&
    (from === undefined || memory.saidAt >= from) &&
    (to === undefined || memory.saidAt < to)
  );
}

/** The order of the database's `[state+saidAt]` index, read backwards. */
export const newestFirst = (a: Memory, b: Memory): number => b.saidAt - a.saidAt || (a.id < b.id ? 1 : -1);

/** All that match a filter: the best first if it has a query, else the newest first. */
export async function selectMemories(
  engine: Engine,
  account: Account,
  filter: MemoryFilter,
): Promise<Memory[]> {
  await account.loaded();
  const accept = (memory: Memory) => matches(memory, filter, account);
  const query = filter.query?.trim();
  if (query) return search(account.index, query, engine.modelsIfReady(account), accept, SEARCH_LIMIT);
  return [...account.index.all()].filter(accept).sort(newestFirst);
}

export async function selectIds(engine: Engine, account: Account, selection: Selection): Promise<string[]> {
  if ('ids' in selection) return selection.ids;
  return (await selectMemories(engine, account, selection.filter)).map(({ id }) => id);
}
