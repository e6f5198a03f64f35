import type { Said } from '../chat/passage';
import type { Tombstones } from '../core/tombstones';
import { REDACTED } from '../judge/exact/secrets';
import { cutPassages, ERASED, isTitle, type KeptMessage, placeOf } from './chat';
import { maskedIn, maskWords, withoutDeleted } from './mask';

/** Block-free and past the exact guard, with its `sourceKey`. */
export type CleanMessage = Said & { key: string };

/** Such a title may end in the middle of a secret or of deleted words, where no mask would find it. */
function repeatsOpening(title: Said, first: Said | undefined): boolean {
  const isSameAt = (character: string, at: number) =>
    [character, REDACTED, ERASED].includes(first?.text.charAt(at).replace(/\s/, ' ') ?? '');
  return title.text.replace(/…$/, '').split('').every(isSameAt);
}

/**
 * A chat's messages once it has been seen again, wholly or in part. What was masked stays masked. A page shows the
 * chat as it is now, so its messages replace others in their places; a file's only fill gaps.
 */
export function mergeMessages(
  kept: readonly KeptMessage[],
  seen: readonly CleanMessage[],
  from: 'page' | 'file',
  tombstones: Tombstones,
): KeptMessage[] {
  const byPlace = new Map(kept.map((message) => [placeOf(message), message]));
  const byKey = new Map(kept.map((message) => [message.key, message]));
  const fresh: KeptMessage[] = [];
  for (const message of seen) {
    const here = byPlace.get(placeOf(message));
    const at = here?.at ?? message.at;
    const same = here && (here.key === message.key || from === 'file') ? here : byKey.get(message.key);
    const { turn, speaker } = message;
    if (same) byPlace.set(placeOf(message), { ...same, turn, speaker, at });
    else fresh.push({ ...message, at, ends: cutPassages(message.text), checked: 0 });
  }

  const hiddenBy = (mask: string) =>
    seen.flatMap(({ key, text }) => maskedIn(byKey.get(key)?.text ?? '', text, mask));
  const masked = [REDACTED, ERASED].reduce((rest, mask) => maskWords(rest, hiddenBy(mask), mask), fresh);
  for (const message of withoutDeleted(masked, tombstones)) byPlace.set(placeOf(message), message);

  const messages = [...byPlace.values()].sort((a, b) => placeOf(a) - placeOf(b));
  return messages.filter((message, row) => !isTitle(message) || !repeatsOpening(message, messages[row + 1]));
}
