import { shorten } from '../block/note';
import type { Passage, Said } from '../chat/passage';
import { REDACTED } from '../judge/exact/secrets';
import { splitSentences } from '../judge/exact/sentences';
import { countTokens, type Span } from '../lang/text';
import { checksum } from '../util/checksum';

/** Stands for each character of a deleted memory's words. */
export const ERASED = '…';

/** A chat's title is held as a message of this turn, so that it is cleared and checked like any other. */
export const TITLE_TURN = 0;

/** The embedder reads this much whole, and it makes a short quotation. */
const PASSAGE_TOKENS = 90;
const OPENING_LENGTH = 40;

/** Its text is block-free. Secrets and deleted words are masked in place, so offsets into it always hold. */
export interface KeptMessage extends Said {
  /** Its `sourceKey`. */
  key: string;
  /** Where each of its passages ends. The next starts there. */
  ends: number[];
  /** How many of those, from the first, the judge has checked for secrets. */
  checked: number;
}

export interface KeptChat {
  id: string;
  projectId?: string;
  /** In the order in which they were said. */
  messages: KeptMessage[];
}

/** A message's place in its chat: even for the user's, and one more for the reply. */
export const placeOf = ({ turn, speaker }: Said): number => 2 * turn + Number(speaker === 'claude');

export const isTitle = ({ turn }: Said): boolean => turn === TITLE_TURN;

/** Leaves out whole exchanges. The site makes the title of the first, so that goes with it. */
export const withoutTurns = <Message extends Said>(
  messages: readonly Message[],
  isOut: (turn: number) => boolean,
): Message[] => messages.filter((message) => !isOut(isTitle(message) ? 1 : message.turn));

/** A text's sentences and lines. One that is too long for a passage is cut at its spaces, or anywhere. */
function piecesOf(text: string): string[] {
  const starts = [0, ...splitSentences(text).map(({ span }) => span[1])];
  return starts
    .map((start, row) => text.slice(start, starts[row + 1]))
    .flatMap((piece) => (countTokens(piece) > PASSAGE_TOKENS ? piece.split(/(?<=[\s，；、])/) : piece))
    .flatMap((piece) => (countTokens(piece) > PASSAGE_TOKENS ? [...piece] : piece));
}

/** Where the passages of a text end. They hold whole sentences where they can. */
export function cutPassages(text: string): number[] {
  if (countTokens(text) <= PASSAGE_TOKENS) return [text.length];
  const ends: number[] = [];
  let [start, end] = [0, 0];
  for (const { length } of piecesOf(text)) {
    if (countTokens(text.slice(start, end + length)) > PASSAGE_TOKENS) {
      ends.push(end);
      start = end;
    }
    end += length;
  }
  return [...ends, end];
}

export const spansOf = ({ ends }: KeptMessage): Span[] => ends.map((end, row) => [ends[row - 1] ?? 0, end]);

const MASKS = new RegExp(`${REDACTED}{4,}|${ERASED}{3,}`, 'g');

/** A mask doesn't tell the length of what it hides. */
export const readable = (text: string): string =>
  text.replace(MASKS, (run) => (run.startsWith(ERASED) ? ERASED : REDACTED.repeat(3))).trim();

/** Its title or, for want of one, its first words. */
function headOf({ messages: [first] }: KeptChat): Pick<Passage, 'title' | 'isChecked'> {
  if (!first) return { title: '', isChecked: true };
  const opening = readable(first.text.slice(0, first.ends[0])).replace(/\s+/g, ' ');
  return { title: isTitle(first) ? opening : shorten(opening, OPENING_LENGTH), isChecked: first.checked > 0 };
}

const passageId = (chatId: string, text: string): string => `${chatId}#${checksum(text)}`;

/** Undefined for an id that is no passage's. */
export const chatOfPassage = (id: string): string | undefined => /^(.+)#\d+$/.exec(id)?.[1];

/** A chat's passages in order. The index knows each by its place in this list, its row. */
export function passagesOf(chat: KeptChat): Passage[] {
  const { id: chatId, projectId, messages } = chat;
  const head = headOf(chat);
  return messages
    .filter((message) => !isTitle(message))
    .flatMap((message) =>
      spansOf(message).map((span, row): Passage => {
        const { turn, speaker, at } = message;
        const text = readable(message.text.slice(...span));
        const isChecked = head.isChecked && row < message.checked;
        const id = passageId(chatId, text);
        return { id, chatId, projectId, title: head.title, turn, speaker, at, text, isChecked };
      }),
    )
    .filter(({ text }) => /[\p{L}\p{N}]/u.test(text));
}
