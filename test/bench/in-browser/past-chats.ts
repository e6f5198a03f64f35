// Runs in a page of our extension, and fills an account with past chats whose vectors are ready.

import type { Said } from '../../../src/chat/passage';
import { Archive } from '../../../src/engine/past/archive';
import { cutPassages } from '../../../src/past/chat';
import { ENTRY_TAG } from '../../../src/past/entry';
import { PACKED_BYTES } from '../../../src/past/passage-vectors';
import { openAccountDb } from '../../../src/store/account-db';
import { Chats } from '../../../src/store/chats';

/** Stores each chat `copies` times, under ids and random vectors of their own. */
export async function seed(accountId: string, chats: Said[][], copies: number): Promise<void> {
  const { db } = await openAccountDb(accountId);
  const run = <Result>(work: () => Promise<Result>) => work();
  const archive = new Archive(new Chats(db), { serially: run, write: run });
  for (const said of chats) {
    const messages = said.map((message) => {
      const ends = cutPassages(message.text);
      return { ...message, key: crypto.randomUUID(), ends, checked: ends.length };
    });
    const { row, entry } = (await archive.prepare({ id: '', messages })).next;
    const ids = Array.from({ length: copies }, () => crypto.randomUUID());
    const vectors = () => crypto.getRandomValues(new Uint8Array(row.size * PACKED_BYTES));
    await db.chats.bulkPut(ids.map((id) => ({ ...row, id, readyFor: ENTRY_TAG })));
    await db.chatEntries.bulkPut(ids.map((id) => ({ ...entry, id, vectors: vectors() })));
  }
  db.close();
}
