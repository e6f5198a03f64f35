import type { MaskedReading } from '../../core/read';
import { isTransient } from '../../judge/claude/fault';
import { overlaps } from '../../judge/exact/prose';
import type { Candidate } from '../../memory/candidate';
import { awaitsApi, type ImportFile } from '../../transfer/staging';
import { count, sumTallies, type Tally } from '../../transfer/tally';
import { sleep } from '../../util/sleep';
import type { Account } from '../account';
import { type ClaudeExtractor, MESSAGES_A_REQUEST } from '../claude/extractor';
import type { NewMessage } from './sift';

/** An import waits out one short back-off. After a longer one, the local result stands. */
const MAX_WAIT_MS = 60_000;

export interface ReadMessage {
  message: NewMessage;
  extraction: MaskedReading;
}

/** What reading these files with the API would cost, in dollars, if the API is on and they hold new messages. */
export async function estimateApiCost(
  claude: ClaudeExtractor,
  account: Account,
  files: ImportFile[],
): Promise<number | undefined> {
  const { messages = 0, tokens = 0 } = sumTallies(files.filter(awaitsApi).map((file) => file.tally));
  return tokens > 0 && (await claude.isOn(account)) ? claude.estimateCost({ messages, tokens }) : undefined;
}

/** Claude adds what the local extractor missed, and settles what it was unsure of. */
function combine(local: Candidate[], second: Candidate[]): Candidate[] {
  const meets = (candidate: Candidate, others: Candidate[]) =>
    others.some(({ span }) => overlaps(span, candidate.span));
  const kept = local.filter((candidate) => candidate.review !== 'unsure' || !meets(candidate, second));
  return [...kept, ...second.filter((candidate) => !meets(candidate, kept))];
}

async function waitedForRetry(claude: ClaudeExtractor): Promise<boolean> {
  const { fault, retryAt = 0 } = await claude.gateway.state();
  const waitMs = retryAt - Date.now();
  if (!fault || !isTransient(fault) || waitMs > MAX_WAIT_MS) return false;
  await sleep(waitMs);
  return true;
}

/** Adds Claude's findings to the local extractions, in place. Messages that it could not read are counted. */
export async function readWithApi(
  claude: ClaudeExtractor,
  account: Account,
  fileId: string,
  pairs: ReadMessage[],
  tally: Tally,
): Promise<void> {
  async function isWanted(): Promise<boolean> {
    const file = await account.imports.file(fileId);
    return Boolean(file?.viaApi && !file.finished);
  }
  const wanted = pairs.filter(({ extraction }) => !extraction.forget && !extraction.state.pretending);
  for (let start = 0; start < wanted.length; start += MESSAGES_A_REQUEST) {
    const slice = wanted.slice(start, start + MESSAGES_A_REQUEST);
    const messages = slice.map(({ message: { provenance }, extraction }) => ({
      text: extraction.text,
      at: provenance.at,
      pasted: [],
      chatSubject: extraction.state.subjects[0],
    }));
    let result = await claude.readImported(account, messages, isWanted);
    if ('fault' in result && !tally.missedByApi && (await waitedForRetry(claude))) {
      result = await claude.readImported(account, messages, isWanted);
    }
    if ('fault' in result) {
      count(tally, 'missedByApi', slice.length);
      continue;
    }
    for (const [row, { extraction }] of slice.entries()) {
      extraction.candidates = combine(extraction.candidates, result.candidates[row] ?? []);
    }
  }
}
