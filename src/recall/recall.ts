import type { Memory } from '../memory/record';
import type { Models } from '../models/models';
import type { MemoryIndex } from './memory-index';
import type { Match, Recall, RecallRequest } from './request';
import { search } from './search';

export async function recall(
  index: MemoryIndex,
  request: RecallRequest,
  models: Models | undefined,
): Promise<Recall> {
  const accept = ({ state, projectId }: Memory) =>
    state === 'active' && (!projectId || projectId === request.projectId);
  const found = await search(index, request.draft.slice(-1000), models, accept, 10);
  const ranked = found.map(
    (memory, rank): Match => ({
      memory,
      score: 1 / (rank + 1),
      reasons: [{ route: 'meaning' }],
      cold: false,
    }),
  );
  return { ranked, chosen: ranked.slice(0, 3) };
}
