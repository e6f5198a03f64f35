import type { Span } from '../../lang/text';
import { words } from '../../lang/words';
import { lengthOf, SHORT_PASTE } from './pastes';
import { overlaps } from './prose';
import { splitSentences } from './sentences';

/** The message that an edit replaces. */
interface Original {
  text: string;
  /** Undefined if we didn't see it being written. */
  pasted: readonly Span[] | undefined;
  /** The words that are memories already, which the user has made their own. */
  kept: readonly Span[];
}

/** As in an old chat, only a short first line passes for typed. */
function presumedPastes(text: string): Span[] {
  const firstLineEnd = text.search(/\n|$/);
  return [[firstLineEnd <= SHORT_PASTE ? firstLineEnd : 0, text.length]];
}

function placesOf(part: string, text: string): Span[] {
  const places: Span[] = [];
  for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length))
    places.push([at, at + part.length]);
  return places;
}

/** Ranges with no word between them are one paste. */
function joined(spans: Span[], text: string): Span[] {
  const pastes: Span[] = [];
  for (const span of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = pastes.at(-1);
    if (!last || /\p{L}/u.test(text.slice(last[1], span[0]))) pastes.push(span);
    else pastes[pastes.length - 1] = [last[0], Math.max(last[1], span[1])];
  }
  return pastes;
}

/**
 * The pasted ranges of an edited message: those of the edit itself, the original's pasted sentences wherever they
 * now stand, and any sentence that is mostly the words of those that were changed.
 */
export function pastesAfterEdit(original: Original, text: string, pastedNow: readonly Span[]): Span[] {
  const parts = (original.pasted ?? presumedPastes(original.text))
    .filter((paste) => lengthOf(paste) > 0)
    .flatMap((paste) => splitSentences(original.text, paste))
    .filter(({ span }) => !original.kept.some((kept) => overlaps(kept, span)))
    .map((sentence) => sentence.text);
  if (parts.length === 0) return [...pastedNow];
  const changed = new Set(parts.filter((part) => !text.includes(part)).flatMap(words));
  const reworded = splitSentences(text).filter((sentence) => {
    const own = words(sentence.text);
    return own.filter((word) => changed.has(word)).length * 2 > own.length;
  });
  const unchanged = [...new Set(parts)].flatMap((part) => placesOf(part, text));
  return joined([...pastedNow, ...unchanged, ...reworded.map(({ span }) => span)], text);
}
