import { shorten } from '../../block/note';
import { openConflicts, predecessorsOf } from '../../memory/history';
import type { Memory } from '../../memory/record';
import type { BrowseApi, Conflict, Facets } from '../../protocol/browse';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { insightsOf } from './insights';
import { listMatching } from './listing';
import { newestFirst } from './select';

/** More would make a menu that nobody can use; search reaches the rest. */
const MOST_CHOICES = 300;
const SAMPLE_LENGTH = 40;

function conflictsIn(account: Account): Conflict[] {
  const conflicts: Conflict[] = [];
  for (const newer of account.index.all()) {
    for (const older of openConflicts(newer, account.lookup)) {
      if (newestFirst(newer, older) < 0) conflicts.push({ newer, older });
    }
  }
  return conflicts.sort((a, b) => newestFirst(a.newer, b.newer));
}

function facetsOf({ index }: Account): Facets {
  const subjects = new Map<string, number>();
  const firstInProject = new Map<string, Memory>();
  for (const memory of index.all()) {
    const { subject, projectId } = memory;
    if (subject) subjects.set(subject, (subjects.get(subject) ?? 0) + 1);
    if (!projectId) continue;
    const first = firstInProject.get(projectId);
    if (!first || memory.saidAt < first.saidAt) firstInProject.set(projectId, memory);
  }
  const commonest = [...subjects].sort(([, a], [, b]) => b - a).slice(0, MOST_CHOICES);
  return {
    subjects: commonest.map(([subject]) => subject).sort((a, b) => a.localeCompare(b)),
    projects: [...firstInProject].map(([id, { text }]) => ({ id, sample: shorten(text, SAMPLE_LENGTH) })),
  };
}

export function browseApi(engine: Engine): BrowseApi {
  return {
    async newestMemories({ accountId, limit }) {
      const { records, fault } = await engine.account(accountId);
      return fault ? [] : records.newestActive(limit);
    },

    async listMemories({ accountId, filter, offset, limit }) {
      const matching = await listMatching(engine, await engine.loadedAccount(accountId), filter);
      return { total: matching.length, memories: matching.slice(offset, offset + limit) };
    },

    async listMemoryIds({ accountId, filter }) {
      const matching = await listMatching(engine, await engine.loadedAccount(accountId), filter);
      return matching.map(({ id }) => id);
    },

    async memoryDetail({ accountId, id }) {
      const account = await engine.loadedAccount(accountId);
      const memory = account.lookup(id);
      if (!memory) return null;
      return {
        memory,
        successor: memory.successorId ? account.lookup(memory.successorId) : undefined,
        replaces: predecessorsOf(memory, account.lookup).sort(newestFirst),
        conflicts: openConflicts(memory, account.lookup),
      };
    },

    listConflicts: async ({ accountId, limit }) =>
      conflictsIn(await engine.loadedAccount(accountId)).slice(0, limit),

    facets: async ({ accountId }) => facetsOf(await engine.loadedAccount(accountId)),

    async storageUse({ accountId }) {
      const { index } = await engine.loadedAccount(accountId);
      const { usage = 0 } = await navigator.storage.estimate();
      return { memories: index.size, bytes: usage };
    },

    async insights({ accountId }) {
      const { turns, fault, index, lookup } = await engine.loadedAccount(accountId);
      return insightsOf([...index.all()], fault ? [] : await turns.all(), lookup);
    },
  };
}
