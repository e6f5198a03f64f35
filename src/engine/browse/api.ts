import { openConflicts, predecessorsOf } from '../../memory/history';
import type { BrowseApi, Conflict, Facets } from '../../protocol/browse';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { insightsOf } from './insights';
import { listMatching } from './listing';
import { newestFirst } from './select';

/** More would make a menu that nobody can use; search reaches the rest. */
const MOST_CHOICES = 300;

function conflictsIn(account: Account): Conflict[] {
  const conflicts: Conflict[] = [];
  for (const newer of account.index.all()) {
    for (const older of openConflicts(newer, account.lookup)) {
      if (newestFirst(newer, older) < 0) conflicts.push({ newer, older });
    }
  }
  return conflicts.sort((a, b) => newestFirst(a.newer, b.newer));
}

function facetsOf({ preferences }: Engine, { index, id: accountId }: Account): Facets {
  const subjects = new Map<string, number>();
  const projects = new Set<string>();
  for (const memory of index.all()) {
    const { subject, projectId } = memory;
    if (subject) subjects.set(subject, (subjects.get(subject) ?? 0) + 1);
    if (projectId) projects.add(projectId);
  }
  const commonest = [...subjects].sort(([, a], [, b]) => b - a).slice(0, MOST_CHOICES);
  return {
    subjects: commonest.map(([subject]) => subject).sort((a, b) => a.localeCompare(b)),
    projects: [...projects].map((id) => ({
      id,
      name: preferences.projectName({ accountId, projectId: id }),
    })),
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
        projectName: engine.preferences.projectName({ accountId, projectId: memory.projectId }),
        successor: memory.successorId ? account.lookup(memory.successorId) : undefined,
        replaces: predecessorsOf(memory, account.lookup).sort(newestFirst),
        conflicts: openConflicts(memory, account.lookup),
      };
    },

    listConflicts: async ({ accountId, limit }) =>
      conflictsIn(await engine.loadedAccount(accountId)).slice(0, limit),

    facets: async ({ accountId }) => facetsOf(engine, await engine.loadedAccount(accountId)),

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
