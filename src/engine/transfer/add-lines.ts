import type { Edit } from '../../core/edit';
import { isKnown } from '../../core/intake';
import { paced } from '../../core/paced';
import { createMemory } from '../../memory/candidate';
import type { Memory } from '../../memory/record';
import { Revision } from '../../memory/revision';
import { isFromBatch, type Sighting } from '../../transfer/staging';
import type { Account } from '../account';
import { StoredLines } from './sift';

const LINES_A_TRANSACTION = 200;
const RIVALS = 5;

/** A list doesn't say which of two values is the newer, so a clash with the store is flagged and both stand. */
function flagClash({ index, comparer }: Edit, revision: Revision, memory: Memory, batchId: string): void {
  const rival = index
    .neighbours(memory, undefined, RIVALS)
    .map((neighbour) => neighbour.memory)
    .filter((other) => other.state === 'active' && !other.sources.some(isFromBatch(batchId)))
    .find((other) => comparer.compare(other, memory) === 'changed');
  if (rival) revision.flag(memory.id, rival.id);
}

/** Each line becomes a memory of its own, word for word. */
export async function addLines(
  account: Account,
  lines: Sighting[],
  batchId: string,
  advance: (steps: number) => void,
) {
  if (lines.length === 0) return;
  const stored = new StoredLines(account);
  const hasRivals = account.index.size > 0;
  const seen = new Set<string>();
  const isFirst = ({ provenance: { projectId, key } }: Sighting) =>
    seen.size < seen.add(`${projectId} ${key}`).size;
  for (let start = 0; start < lines.length; start += LINES_A_TRANSACTION) {
    const slice = lines.slice(start, start + LINES_A_TRANSACTION).filter(isFirst);
    await account.mutate(async (edit) => {
      const now = Date.now();
      for await (const line of paced(slice)) {
        if (stored.has(line) || isKnown(account, line)) continue;
        const memory = createMemory(line.candidate, line.provenance, now);
        const revision = new Revision(account.lookup, now);
        revision.put(memory);
        if (hasRivals && memory.state === 'active') flagClash(edit, revision, memory, batchId);
        edit.apply(revision.toChange());
      }
    });
    advance(LINES_A_TRANSACTION);
  }
}
