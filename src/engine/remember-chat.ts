import { isMereReport } from '../extract/done';
import type { Extraction } from '../extract/local';
import type { Memory } from '../memory/record';
import type { PageApi, ReceiptItem } from '../protocol/page';
import type { Account } from './account';
import type { Engine } from './engine';
import { extract } from './extraction';
import { type Arrival, withVectors } from './intake';
import { readMessage } from './message';
import { carryOutOldRequest } from './old-requests';
import { takeInWithReceipts } from './receipts';
import { findReportedTodos } from './targets';

type Chat = Parameters<PageApi['rememberChat']>[0];

interface Reading extends Pick<Extraction, 'forget' | 'done'> {
  turn: number;
  chatSubject: string | undefined;
  arrivals: Arrival[];
}

/** The page shows no dates, so a turn that we never saw is dated just before the next that we did, or now. */
function guessDates(seenAt: readonly (number | undefined)[], now: number): number[] {
  let next = now;
  const backwards = seenAt.toReversed().map((at) => {
    next = at ?? next - 1;
    return next;
  });
  return backwards.reverse();
}

async function readTurns(
  engine: Engine,
  account: Account,
  { chatId, projectId, turns }: Chat,
): Promise<Reading[]> {
  const models = await engine.backgroundModels(account);
  const seenAt = new Map((await account.turnsOf(chatId)).map(({ sourceKey, at }) => [sourceKey, at]));
  const inOrder = [...turns].sort((a, b) => a.turn - b.turn);
  const messages = inOrder.map(({ turn, text }) => ({ turn, ...readMessage(chatId, text) }));
  const now = Date.now();
  const dates = guessDates(
    messages.map(({ key }) => seenAt.get(key)),
    now,
  );
  const readings: Reading[] = [];
  let chatSubject: string | undefined;
  for (const [position, { turn, text, key }] of messages.entries()) {
    const at = dates[position] ?? now;
    const [found] = await extract(engine, account, [{ text, at, pasted: [], chatSubject }], models);
    const { candidates = [], subject, forget, done } = found ?? {};
    chatSubject = subject ?? chatSubject;
    const provenance = { key, at, origin: 'chat', speaker: 'user', chatId, projectId, turn } as const;
    const arrivals = candidates.map((candidate) => ({ candidate, provenance, isUndated: !seenAt.has(key) }));
    readings.push({ turn, chatSubject, forget, done, arrivals: await withVectors(arrivals, models) });
  }
  return readings;
}

/** Learns from a chat's messages as the page shows them, in order. Gives receipts for what still stands at its end. */
export async function rememberChat(engine: Engine, account: Account, chat: Chat): Promise<ReceiptItem[]> {
  const { chatId, projectId } = chat;
  const readings = await readTurns(engine, account, chat);
  return account.mutate(async (edit) => {
    engine.preferences.requireConsent();
    const isNew = ({ id }: Memory) => edit.originals.has(id) && !edit.originals.get(id);
    const items: ReceiptItem[] = [];
    for (const { turn, chatSubject, arrivals, ...request } of readings) {
      const vantage = { chatId, projectId, turn, chatSubject };
      await carryOutOldRequest(account, edit, request, vantage, isNew);
      // The to-do may also have been closed when this turn was first seen.
      const hasClosed =
        request.done !== undefined &&
        (await findReportedTodos(account.index, request.done, vantage, 'done')).length > 0;
      const facts = arrivals.filter(({ candidate }) => !(hasClosed && isMereReport(candidate)));
      items.push(...takeInWithReceipts(account, edit, facts));
    }
    return items.filter(({ memory }) => account.lookup(memory.id)?.state === memory.state);
  });
}
