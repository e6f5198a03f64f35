import { TERMS_TAG } from '../lang/words';
import { VECTOR_TAG } from '../models/catalog';
import { checksum } from '../util/checksum';
import { type KeptChat, passagesOf, placeOf } from './chat';
import { PACKED_BYTES, pack } from './passage-vectors';
import { type Postings, postingsOf } from './postings';

/** What made an entry's terms and vectors. Those of another tag are made again. */
export const ENTRY_TAG = `${VECTOR_TAG} ${TERMS_TAG} ${PACKED_BYTES}`;

/** All that a search needs of one chat, a row for each passage. It holds none of its words. */
export interface ChatEntry {
  id: string;
  projectId?: string;
  tag: string;
  postings: Postings;
  /** Of all that the postings were made from. */
  stamp: number;
  /** Each row's `placeOf`. */
  places: Uint32Array;
  /** 1 where the judge has checked the row for secrets. */
  checked: Uint8Array;
  /** Of each row's text. */
  stamps: Uint32Array;
  /** Empty, or a row after a row. One that has no vector yet is all zeros. */
  vectors: Uint8Array;
}

export function vectorAt(
  { vectors, tag }: Pick<ChatEntry, 'vectors' | 'tag'>,
  row: number,
): Uint8Array | undefined {
  const vector = vectors.subarray(row * PACKED_BYTES, (row + 1) * PACKED_BYTES);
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
    ...[...fresh].map(([text, vector]) => [checksum(text), pack(vector)] as const),
  ]);
  const rows = Array.from(stamps, (stamp) => known.get(stamp));
  const vectors = new Uint8Array(rows.some(Boolean) ? rows.length * PACKED_BYTES : 0);
  for (const [row, vector] of rows.entries()) if (vector) vectors.set(vector, row * PACKED_BYTES);
  return vectors;
}

/** Takes from `before` what still holds. `fresh` has new vectors, by their text. */
export async function entryOf(
  chat: KeptChat,
  before?: ChatEntry,
  fresh: ReadonlyMap<string, Float32Array> = new Map(),
): Promise<ChatEntry> {
  const passages = passagesOf(chat);
  const stamps = Uint32Array.from(passages, ({ text }) => checksum(text));
  // A word of the title finds the chat by its first passage.
  const texts = passages.map(({ title, text }, row) => (row === 0 ? `${title}\n${text}` : text));
  const stamp = checksum(JSON.stringify(texts));
  const isSame = before?.tag === ENTRY_TAG && before.stamp === stamp;
  return {
    id: chat.id,
    projectId: chat.projectId,
    tag: ENTRY_TAG,
    stamp,
    postings: isSame ? before.postings : await postingsOf(texts),
    places: Uint32Array.from(passages, placeOf),
    checked: Uint8Array.from(passages, ({ isChecked }) => Number(isChecked)),
    stamps,
    vectors: vectorsFor(stamps, before, fresh),
  };
}
