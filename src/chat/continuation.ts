import { shorten } from '../block/note';
import { continuation as en } from '../lang/en/continuation';
import { continuation as zh } from '../lang/zh/continuation';
import { fullText } from '../memory/full-text';
import { needsClick } from '../memory/history';
import type { Memory } from '../memory/record';
import type { Preview } from './preview';

const FIRST_WORDS_LENGTH = 120;
const TITLE_LENGTH = 60;

const isAboutATask = (memory: Memory): boolean =>
  memory.state === 'active' &&
  !needsClick(memory) &&
  memory.label !== 'identity' &&
  (memory.type !== 'preference' || memory.subject !== undefined);

/** The chat in which it was last said. An imported chat may not exist on this account's site. */
const lastChatOf = ({ sources }: Memory): string | undefined =>
  sources.findLast(({ chatId, origin }) => chatId && origin !== 'import')?.chatId;

/**
 * The earlier task that a new chat's draft clearly continues: the one that it names and that recall found, or,
 * when it only asks to go on, the latest. `newestFirst` is read only then.
 */
export function findContinuation(
  draft: string,
  recalled: readonly Memory[],
  newestFirst: () => Iterable<Memory>,
): Preview['continuation'] {
  const firstWords = draft.trimStart().slice(0, FIRST_WORDS_LENGTH);
  const isBare = [en, zh].some(({ bare }) => bare.test(firstWords));
  if (!isBare && ![en, zh].some(({ named }) => named.test(firstWords))) return undefined;
  for (const memory of isBare ? newestFirst() : recalled) {
    const chatId = isAboutATask(memory) && lastChatOf(memory);
    if (chatId) return { chatId, title: memory.subject ?? shorten(fullText(memory), TITLE_LENGTH) };
  }
  return undefined;
}
