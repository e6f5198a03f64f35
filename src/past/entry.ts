import type { Passage } from '../chat/passage';
import { TERMS_TAG } from '../lang/words';
import { VECTOR_TAG, WIDTH } from '../models/catalog';
import { quantise } from '../recall/vector-table';
import { checksum } from '../util/checksum';
import { type KeptChat, passagesOf } from './chat';
import { type Postings, postingsOf } from './postings';

/** What made an entry's terms and vectors. Those of another tag are made again. */
export const ENTRY_TAG = `${VECTOR_TAG} ${TERMS_TAG}`;

/** All that a search needs of one chat, a row for each passage. It holds none of its words. */
export interface ChatEntry {
  id: string;
  projectId?: string;
  tag: string;
  postings: Postings;
  /** The row at which each row's exchange starts: a message of the user's, and the reply to it. */
  openers: Uint32Array;
  /** 1 where the judge has checked the row for secrets. */
  checked: Uint8Array;
  /** Of each row's `embeddedText`. */
  stamps: Uint32Array;
  /** Empty, or a row after a row. One that has no vector yet is all zeros. */
  vectors: Int8Array;
}

/** A passage often leaves unsaid what its chat is about. */
export const embeddedText = ({ title, text }: Passage): string => `${title}\n${text}`;

export function vectorAt({ vectors, tag }: ChatEntry, row: number): Int8Array | undefined {
  const vector = vectors.subarray(row * WIDTH, (row + 1) * WIDTH);
  return tag === ENTRY_TAG && vector.some(Boolean) ? vector : undefined;
}

/** A vector gives its text away, so a row keeps the one that it had only while its text is the same. */
function vectorsFor(
  stamps: Uint32Array,
  before: ChatEntry | undefined,
  fresh: ReadonlyMap<string, Float32Array>,
) {
  const known = new Map([
    ...Array.from(before?.stamps ?? [], (stamp, row) => [stamp, before && vectorAt(before, row)] as const),
    ...[...fresh].map(([text, vector]) => [checksum(text), quantise(vector)] as const),
  ]);
  const rows = Array.from(stamps, (stamp) => known.get(stamp));
  const vectors = new Int8Array(rows.some(Boolean) ? rows.length * WIDTH : 0);
  for (const [row, vector] of rows.entries()) if (vector) vectors.set(vector, row * WIDTH);
  return vectors;
}

/** Takes from `before` what still holds. `fresh` has new vectors, by their `embeddedText`. */
export async function entryOf(
  chat: KeptChat,
  before?: ChatEntry,
  fresh: ReadonlyMap<string, Float32Array> = new Map(),
): Promise<ChatEntry> {
  const passages = passagesOf(chat);
  const stamps = Uint32Array.from(passages, (passage) => checksum(embeddedText(passage)));
  const isSame = before?.tag === ENTRY_TAG && before.stamps.join() === stamps.join();
  // A word of the title finds the chat by its first passage.
  const texts = passages.map((passage, row) => (row === 0 ? embeddedText(passage) : passage.text));
  const openers = new Uint32Array(passages.length);
  for (const [row, { turn }] of passages.entries())
    openers[row] = turn === passages[row - 1]?.turn ? (openers[row - 1] as number) : row;
  return {
    id: chat.id,
    projectId: chat.projectId,
    tag: ENTRY_TAG,
    postings: isSame ? before.postings : await postingsOf(texts),
    openers,
    checked: Uint8Array.from(passages, ({ isChecked }) => Number(isChecked)),
    stamps,
    vectors: vectorsFor(stamps, before, fresh),
  };
}
