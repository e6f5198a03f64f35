import { learn } from '../core/learn';
import { readChats } from '../core/read';
import type { PageApi, ReceiptItem } from '../protocol/page';
import type { Account } from './account';
import type { Engine } from './engine';
import { readMessage } from './message';
import { readOptions } from './reading';
import { receiptItems } from './receipts';

type Chat = Parameters<PageApi['rememberChat']>[0];

/** The page shows no dates, so a turn that we never saw is dated just before the next that we did, or now. */
function guessDates(seenAt: readonly (number | undefined)[], now: number): number[] {
  let next = now;
  const backwards = seenAt.toReversed().map((at) => {
    next = at ?? next - 1;
    return next;
  });
  return backwards.reverse();
}

/** Learns from a chat's messages as the page shows them, in order. Gives receipts for what still stands at its end. */
export async function rememberChat(engine: Engine, account: Account, chat: Chat): Promise<ReceiptItem[]> {
  const { chatId, projectId } = chat;
  const models = await engine.backgroundModels(account);
  const seenAt = new Map((await account.turnsOf(chatId)).map(({ sourceKey, at }) => [sourceKey, at]));
  const messages = chat.turns
    .toSorted((a, b) => a.turn - b.turn)
    .map(({ turn, text }) => ({ turn, ...readMessage(chatId, text) }));
  const dates = guessDates(
    messages.map(({ key }) => seenAt.get(key)),
    Date.now(),
  );
  const turns = messages.map((message, row) => ({ ...message, at: dates[row] as number, pasted: [] }));
  const [readings = []] = await readChats(account.judge, [{ turns }], await readOptions(engine, account));
  const read = readings.map((reading, row) => {
    const { key, at, turn } = turns[row] as (typeof turns)[number];
    const provenance = { key, at, origin: 'chat', speaker: 'user', chatId, projectId, turn } as const;
    return { ...reading, provenance, subject: reading.state.subjects[0], isUndated: !seenAt.has(key) };
  });
  const begin = () => {
    engine.preferences.requireConsent();
    return true;
  };
  const effects = (await learn(account, read, { from: 'old-chat', models, begin })) ?? [];
  return receiptItems(effects).filter(
    ({ kind, memory }) =>
      kind !== 'forgotten' && kind !== 'done' && account.lookup(memory.id)?.state === memory.state,
  );
}
