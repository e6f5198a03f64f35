import { learn } from '../../core/learn';
import { readChats } from '../../core/read';
import { refusesSecret } from '../../judge/exact/anchors';
import { guardUnknownPastes } from '../../judge/exact/own-words';
import type { PageApi, Receipt } from '../../protocol/page';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { identify } from '../message';
import { receiptItems } from '../receipts';
import { readOptions } from './read-options';

type RememberRequest = Parameters<PageApi['rememberChat']>[0];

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
export async function rememberChat(
  engine: Engine,
  account: Account,
  chat: RememberRequest,
): Promise<Receipt> {
  const { chatId, projectId } = chat;
  const models = await engine.backgroundModels(account);
  const seen = new Map((await account.turnsOf(chatId)).map((record) => [record.sourceKey, record]));
  const messages = await Promise.all(
    chat.turns
      .toSorted((a, b) => a.turn - b.turn)
      .map(async ({ turn, text }) => ({ turn, ...(await identify(account, chatId, text)) })),
  );
  const dates = guessDates(
    messages.map(({ key }) => seen.get(key)?.at),
    Date.now(),
  );
  const turns = messages.map((message, row) => ({
    ...message,
    at: dates[row] as number,
    pasted: seen.get(message.key)?.pasted ?? [],
  }));
  const options = await readOptions(
    engine,
    account,
    turns.map(({ text }) => text),
  );
  const [readings = []] = await readChats(account.judge, [{ turns }], options);
  const read = readings.map(({ candidates, ...reading }, row) => {
    const { key, at, turn } = turns[row] as (typeof turns)[number];
    return {
      ...reading,
      candidates: seen.get(key)?.pasted ? candidates : guardUnknownPastes(candidates, reading.text),
      provenance: { key, at, origin: 'chat', speaker: 'user', chatId, projectId, turn } as const,
      subject: reading.state.subjects[0],
      isUndated: !seen.has(key),
    };
  });
  const begin = () => {
    engine.preferences.requireConsent();
    return true;
  };
  const effects =
    (await learn(account, read, { from: 'old-chat', models, markedWrong: options.markedWrong, begin })) ?? [];
  const items = receiptItems(effects).filter(
    ({ kind, memory }) =>
      kind !== 'forgotten' && kind !== 'done' && account.lookup(memory.id)?.state === memory.state,
  );
  const refusedSecret = readings.some((reading, row) =>
    refusesSecret(turns[row] as (typeof turns)[number], reading),
  );
  return { accountId: account.id, chatId, items, refusedSecret };
}
