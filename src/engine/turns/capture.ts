import { type CapturedTurn, type TurnRecord, toSentNote } from '../../chat/turn';
import { pastesAfterEdit } from '../../judge/exact/edited-pastes';
import { countTokens } from '../../lang/text';
import type { PageApi } from '../../protocol/page';
import { type NewJob, sealJob } from '../../store/jobs';
import { seal } from '../../util/sealed';
import { serial } from '../../util/serial';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { countChoices } from '../marks';
import { identify, moveSpans, readMessage } from '../message';
import { dropTurnsFrom } from '../past/keep';
import { forForgettingOnly } from './forget-only';
import type { Queue } from './queue';

const MAX_REPLY_LENGTH = 8000;

/** Redacts before it cuts, so that no secret is cut in two and missed. A proposal is at a reply's end. */
const readReply = (reply: string) => readMessage('', reply).text.slice(-MAX_REPLY_LENGTH);

/** What is known of who wrote a message that is being edited. */
async function originalOf(account: Account, chatId: string, raw: string) {
  const { text, key } = await identify(account, chatId, raw);
  const [records] = await Promise.all([account.turnsOf(chatId), account.loaded()]);
  const kept = account.index
    .inChat(chatId)
    .flatMap(({ state, sources }) => (state === 'pending' || state === 'archived' ? [] : sources))
    .filter((source) => source.key === key && source.origin !== 'selection')
    .map(({ span }) => span);
  return { text, key, kept, pasted: records.findLast(({ sourceKey }) => sourceKey === key)?.pasted };
}

async function toJob(account: Account, { editOf, ...turn }: CapturedTurn): Promise<NewJob<string>> {
  const { text, key } = await identify(account, turn.chatId, turn.text);
  const edited = editOf === undefined ? undefined : await originalOf(account, turn.chatId, editOf);
  const pasted = moveSpans(turn.pasted, turn.text, text);
  return {
    id: turn.id,
    stage: 'local',
    sourceKey: key,
    turn: {
      ...turn,
      text,
      pasted: edited ? pastesAfterEdit(edited, text, pasted) : pasted,
      previousReply: turn.previousReply ? readReply(turn.previousReply) : undefined,
    },
    ...(edited && { retractsKey: edited.key, editedText: edited.text }),
    starts: 0,
    failures: 0,
  };
}

function toRecord(turn: CapturedTurn, { sourceKey, turn: stored }: NewJob<string>): TurnRecord {
  const { id, chatId, projectId, at, sentProtocol, blockTokens, dropped } = turn;
  const sent = turn.sent.map(toSentNote);
  const tokens = countTokens(turn.text) + blockTokens;
  return {
    id,
    chatId,
    projectId,
    turn: turn.turn,
    at,
    sent,
    sentProtocol,
    blockTokens,
    dropped,
    sourceKey,
    tokens,
    pasted: turn.unattested ? [[0, stored.text.length]] : stored.pasted,
  };
}

async function enqueue(account: Account, turn: CapturedTurn, record: TurnRecord, job: NewJob): Promise<void> {
  const { turns, jobs } = account;
  if (await turns.get(turn.id)) return;
  if (turn.editOf !== undefined) {
    const isLeftBehind = (other: TurnRecord) => other.turn >= turn.turn;
    for (const { id } of (await turns.inChat(turn.chatId)).filter(isLeftBehind))
      await turns.update(id, { abandoned: true });
  }
  await turns.put([record]);
  await countChoices(account, record);
  await jobs.append(job);
}

/** Where a sent turn enters the engine: it is redacted, encrypted and queued. It never waits for a model. */
export function captureApi(engine: Engine, queue: Queue): Pick<PageApi, 'captureTurn' | 'captureReply'> {
  const inOrder = serial();
  return {
    captureTurn: (turn) =>
      inOrder(async () => {
        const { preferences } = engine;
        const account = await engine.account(turn.accountId);
        if (account.fault) return;
        const { pausesChat, chatId, accountId } = turn;
        // A turn that is handed over again must not bring back a pause that was lifted.
        if (pausesChat && !(await account.turns.get(turn.id)))
          await preferences.setPause({ scope: 'chat', id: chatId, accountId, until: pausesChat.until });
        const job = await toJob(account, turn);
        const sealed = await sealJob(job);
        const { consented, saving } = preferences.settings;
        const isSaving = consented && saving && !pausesChat && !preferences.pauseFor(turn);
        const queued = isSaving ? sealed : forForgettingOnly(sealed);
        const record = { ...toRecord(turn, job), ...(!isSaving && { unsaved: true }) };
        const isNewEdit = turn.editOf !== undefined && !(await account.turns.get(turn.id));
        if (isNewEdit && preferences.settings.keepChats) await dropTurnsFrom(account, turn.chatId, turn.turn);
        await account.write(() => enqueue(account, turn, record, queued));
        account.announce();
        queue.wake(account);
      }),

    captureReply: ({ accountId, turnId, text }) =>
      inOrder(async () => {
        const account = await engine.account(accountId);
        if (account.fault) return;
        const reply = (await queue.secondPass?.isOn(account)) ? await seal(readReply(text)) : undefined;
        await account.write(async () => {
          await account.turns.update(turnId, { replyTokens: countTokens(text) });
          if (reply !== undefined && !(await account.jobs.get(turnId))?.forgetOnly)
            await account.jobs.update(turnId, { reply });
        });
        queue.wake(account);
      }),
  };
}
