import { createMemory } from '../../memory/candidate';
import { compare } from '../../memory/compare/compare';
import type { Memory } from '../../memory/record';
import { Revision } from '../../memory/revision';
import { isFromBatch, type Sighting } from '../../transfer/staging';
import type { Account } from '../account';
import { isKnown } from '../intake';
import { paced } from '../paced';
import { StoredLines } from './sift';

const LINES_A_TRANSACTION = 200;
const RIVALS = 5;

/** A list doesn't say which of two values is the newer, so a clash with the store is flagged and both stand. */
function flagClash(account: Account, revision: Revision, memory: Memory, batchId: string): void {
  const rival = account.index
    .neighbours(memory, undefined, RIVALS)
    .map((neighbour) => neighbour.memory)
    .filter((other) => other.state === 'active' && !other.sources.some(isFromBatch(batchId)))
    .find((other) => compare(other, memory) === 'changed');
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
  for (let start = 0; start < lines.length; start += LINES_A_TRANSACTION) {
    await account.mutate(async (edit) => {
      const now = Date.now();
      for await (const line of paced(lines.slice(start, start + LINES_A_TRANSACTION))) {
        const place = `${line.provenance.projectId} ${line.provenance.key}`;
        if (seen.has(place) || stored.has(line) || isKnown(account, line)) continue;
        seen.add(place);
        const memory = createMemory(line.candidate, line.provenance, now);
        const revision = new Revision(account.lookup, now);
        revision.put(memory);
        if (hasRivals && memory.state === 'active') flagClash(account, revision, memory, batchId);
        edit.apply(revision.toChange());
      }
    });
    advance(LINES_A_TRANSACTION);
  }
}
