import { REDACTED } from '../judge/exact/secrets';
import { splitSentences } from '../judge/exact/sentences';
import type { Judge } from '../judge/judge';
import type { Candidate } from '../memory/candidate';
import type { Exchange, Memory } from '../memory/record';
import { touch } from '../memory/touch';
import type { Edit } from './edit';
import { type MaskedReading, readVerbatim } from './read';

/** The most that is kept of each part. */
const PART_LENGTH = 200;
/** Stands where deleted words were. */
export const GAP = '…';

/** Whole sentences only, so that a secret is never cut off from the words that give it away. */
function closingOf(text: string): string {
  const start = splitSentences(text).find(({ span }) => text.length - span[0] <= PART_LENGTH)?.span[0];
  return start === undefined ? '' : text.slice(start);
}

function openingOf(text: string): string {
  return text.slice(0, splitSentences(text).findLast(({ span }) => span[1] <= PART_LENGTH)?.span[1] ?? 0);
}

/** Gives each candidate that will wait for review what was said around it, unless any of that holds a secret. */
export async function withExchanges(
  judge: Judge,
  { text, candidates }: Pick<MaskedReading, 'text' | 'candidates'>,
  previousReply = '',
): Promise<Candidate[]> {
  if (text.includes(REDACTED)) return candidates;
  const exchanges = candidates.map(
    ({ review, span: [start, end] }): Exchange | undefined =>
      review && {
        reply: closingOf(previousReply),
        before: closingOf(text.slice(0, start)),
        after: openingOf(text.slice(end)),
      },
  );
  const partsOf = (exchange?: Exchange): string[] =>
    Object.values(exchange ?? {}).filter((part) => part.trim());
  const parts = [...new Set(exchanges.flatMap(partsOf))];
  const described = await readVerbatim(
    judge,
    parts.map((part) => ({ text: part, at: Date.now() })),
  );
  const isClean = (part: string) => described[parts.indexOf(part)] !== undefined && !part.includes(REDACTED);
  return candidates.map((candidate, row) => {
    const own = partsOf(exchanges[row]);
    return own.length > 0 && own.every(isClean) ? { ...candidate, exchange: exchanges[row] } : candidate;
  });
}

/** An exchange that may hold only a part of a deleted memory's words goes whole. */
function withoutWordsOf(gone: Memory, holder: Memory, exchange: Exchange): Exchange | undefined {
  const wordings = [...gone.sources.map(({ quote }) => quote), gone.text].filter(Boolean);
  const clear = (part: string) => wordings.reduce((rest, words) => rest.replaceAll(words, GAP), part);
  const cleared = {
    reply: clear(exchange.reply),
    before: clear(exchange.before),
    after: clear(exchange.after),
  };
  const sharesMessage = gone.sources.some(({ key }) => holder.sources.some((source) => source.key === key));
  if (sharesMessage && cleared.before === exchange.before && cleared.after === exchange.after)
    return undefined;
  return JSON.stringify(cleared) === JSON.stringify(exchange) ? exchange : cleared;
}

/** Takes the words of memories that have gone out of every exchange, in any chat, since Claude may have echoed them. */
export function clearExchanges(edit: Edit, gone: readonly Memory[]): void {
  if (gone.length === 0) return;
  for (const holder of [...edit.index.all()].filter(({ exchange }) => exchange)) {
    const exchange = gone.reduce(
      (rest, memory) => rest && withoutWordsOf(memory, holder, rest),
      holder.exchange,
    );
    if (exchange !== holder.exchange) edit.apply({ put: [touch(holder, { exchange }, Date.now())] });
  }
}
