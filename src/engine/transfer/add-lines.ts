import { learn } from '../../core/learn';
import type { Memory } from '../../memory/record';
import type { Sighting } from '../../transfer/staging';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { StoredLines } from './sift';

const LINES_A_TRANSACTION = 200;

/** Each line is kept word for word. Lines meet the store and their import's chats, but not each other. */
export async function addLines(
  engine: Engine,
  account: Account,
  lines: Sighting[],
  batchId: string,
  advance: (steps: number) => void,
) {
  if (lines.length === 0) return;
  const stored = new StoredLines(account);
  const seen = new Set<string>();
  const isFirst = ({ provenance: { projectId, key } }: Sighting) =>
    seen.size < seen.add(`${projectId} ${key}`).size;
  const isFromElsewhere = ({ sources }: Memory) =>
    sources.some((source) => source.batchId !== batchId || source.chatId);
  const hasOthers = [...account.index.all()].some(isFromElsewhere);
  const models = hasOthers ? await engine.backgroundModels(account) : undefined;
  for (let start = 0; start < lines.length; start += LINES_A_TRANSACTION) {
    const turns = lines
      .slice(start, start + LINES_A_TRANSACTION)
      .filter((line) => isFirst(line) && !stored.has(line))
      .map(({ candidate, provenance }) => ({ candidates: [candidate], provenance }));
    await learn(account, turns, {
      from: 'import',
      models,
      compareWith: hasOthers ? isFromElsewhere : 'none',
    });
    advance(LINES_A_TRANSACTION);
  }
}
