import { DEFAULT_SETTINGS } from '../../src/chat/settings';
import { NEW_CHAT } from '../../src/chat/state';
import { type Effect, learn } from '../../src/core/learn';
import { type MaskedReading, readTurns } from '../../src/core/read';
import type { Store } from '../../src/core/store';
import { readMessage } from '../../src/engine/message';
import type { Turn } from '../../src/judge/judge';
import type { Models } from '../../src/models/models';

interface PlayedChat {
  chatId?: string;
  projectId?: string;
  turns: (Pick<Turn, 'text' | 'previousReply'> & Partial<Pick<Turn, 'at' | 'pasted'>>)[];
}

/** Says a chat's turns to a store one by one, as on the page, under the default settings. */
export async function play(
  store: Store,
  { chatId = crypto.randomUUID(), projectId, turns }: PlayedChat,
  models?: Models,
): Promise<{ reading: MaskedReading; effects: Effect[] }[]> {
  const played = [];
  let state = NEW_CHAT;
  for (const [row, { at = Date.now(), pasted = [], previousReply, text: raw }] of turns.entries()) {
    const { text, key } = readMessage(chatId, raw);
    const { minConfidence } = DEFAULT_SETTINGS;
    const options = { minConfidence, examples: [], knownSubjects: store.index.subjects() };
    const readings = await readTurns(store.judge, [{ text, at, pasted, previousReply, state }], options);
    const reading = readings[0] as MaskedReading;
    state = reading.state;
    const provenance = {
      key,
      at,
      origin: 'chat',
      speaker: 'user',
      chatId,
      projectId,
      turn: row + 1,
    } as const;
    const turn = { ...reading, provenance, subject: state.subjects[0] };
    played.push({ reading, effects: (await learn(store, [turn], { from: 'live', models })) ?? [] });
  }
  return played;
}
