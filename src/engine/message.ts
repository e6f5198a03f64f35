import { stripBlocks } from '../block/block';
import { REDACTED, redact } from '../judge/exact/secrets';
import { type Span, stripInvisible } from '../lang/text';
import { sourceKey } from '../memory/keys';
import { MAX_MEMORY_LENGTH } from '../memory/record';
import { maskedIn } from '../past/mask';
import { EngineError } from '../protocol/errors';
import type { Account } from './account';

const clean = (raw: string): string => stripBlocks(stripInvisible(raw));

/** A message as it may be stored, with the key that is the same from the page and from an export. */
export function readMessage(chatId: string, raw: string): { text: string; key: string } {
  const text = redact(clean(raw));
  return { text, key: sourceKey(chatId, text) };
}

/** The secrets that are masked in a message's `text`, so that their repeats can be. They must never be stored. */
export const secretsOf = (raw: string, text: string): string[] =>
  text.includes(REDACTED) ? maskedIn(text, clean(raw), REDACTED) : [];

/** Beyond this many secrets in one message, only the likeliest choices among them are tried. */
const MAX_COMBINED = 4;

/** The keys that a message had if an earlier guard missed some of its secrets. They must never be stored anew. */
function formerKeys(chatId: string, plain: string, redacted: string): string[] {
  const masks = [...redacted.matchAll(new RegExp(`${REDACTED}+`, 'g'))];
  const choices =
    masks.length <= MAX_COMBINED
      ? Array.from({ length: 2 ** masks.length }, (_, bits) =>
          masks.filter((_mask, bit) => bits & (1 << bit)),
        )
      : [
          masks,
          ...masks
            .slice(0, MAX_COMBINED ** 2)
            .flatMap((mask) => [[mask], masks.filter((other) => other !== mask)]),
        ];
  const unmask = (text: string, { index, 0: { length } }: RegExpExecArray) =>
    text.slice(0, index) + plain.slice(index, index + length) + text.slice(index + length);
  return choices.map((missed) => sourceKey(chatId, missed.reduce(unmask, redacted)));
}

/** As `readMessage`, but a message that the account knows by a former key keeps that one, and so its tombstones. */
export async function identify(
  account: Account,
  chatId: string,
  raw: string,
): Promise<{ text: string; key: string }> {
  const { text, key } = readMessage(chatId, raw);
  if (!text.includes(REDACTED)) return { text, key };
  const [turns] = await Promise.all([account.turnsOf(chatId), account.loaded()]);
  const sources = account.index.inChat(chatId).flatMap((memory) => memory.sources);
  const used = new Set([...turns.map((turn) => turn.sourceKey), ...sources.map((source) => source.key)]);
  const isKnown = (former: string) => used.has(former) || account.tombstones.ofMessage(former).length > 0;
  return { text, key: formerKeys(chatId, clean(raw), text).find(isKnown) ?? key };
}

/** Moves ranges of a raw message to where they lie in its `text`. */
export function moveSpans(spans: readonly Span[], raw: string, text: string): Span[] {
  if (raw.length === text.length) return [...spans];
  const move = (offset: number) => Math.min(text.length, clean(raw.slice(0, offset)).length);
  return spans.map(([start, end]) => [move(start), move(end)]);
}

/** Checks words that the user asks to keep as they are. */
export function readStatement(raw: string): string {
  const text = clean(raw).trim();
  if (!text) throw new EngineError('empty');
  if (text.length > MAX_MEMORY_LENGTH) throw new EngineError('too-long');
  if (redact(text) !== text) throw new EngineError('secret');
  return text;
}
