import { stateBefore, stateFields } from '../../chat/state';
import type { TurnRecord } from '../../chat/turn';
import type { Edit } from '../../core/edit';
import { withExchanges } from '../../core/exchange';
import { learn, type ReadTurn } from '../../core/learn';
import { type MaskedReading, readTurns } from '../../core/read';
import { refusesSecret } from '../../judge/exact/anchors';
import type { Provenance } from '../../memory/candidate';
import { withUseOrDrop } from '../../memory/history';
import type { MemoryEvent } from '../../memory/record';
import { unwantedTurns } from '../../past/check';
import type { Receipt } from '../../protocol/page';
import type { Job } from '../../store/account-db';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { buryChat } from '../past/forget';
import { cardOf, receiptItems } from '../receipts';
import { readOptions } from './read-options';

export function provenanceOf({ sourceKey, turn: { chatId, projectId, turn, at } }: Job): Provenance {
  return {
    key: sourceKey,
    at,
    origin: 'chat',
    speaker: 'user',
    chatId,
    turn,
    ...(projectId && { projectId }),
  };
}

function recordUses(edit: Edit, { sent, dropped, chatId, turn, at }: Job['turn']): void {
  const record = (id: string | undefined, kind: MemoryEvent['kind']) => {
    const memory = edit.lookup(id ?? '');
    if (memory) edit.apply({ put: [withUseOrDrop(memory, { at, kind, chatId, turn })] });
  };
  for (const note of sent) if (note.kind !== 'withdrawal') record(note.memoryId, 'used');
  for (const id of dropped) record(id, 'dropped');
}

function editedMessage(job: Job<string>, records: readonly TurnRecord[]): ReadTurn['edits'] {
  const { retractsKey: key, editedText: text = '' } = job;
  if (!key) return undefined;
  const copies = records.filter(({ sourceKey }) => sourceKey === key);
  const standsElsewhere = copies.length > 1 && copies.some(({ abandoned }) => !abandoned);
  return { key, text, stands: key === job.sourceKey || standsElsewhere, savesNothing: job.forgetOnly };
}

/** The part of a reading that may be acted on. */
function permitted(
  { forgetOnly, retractsKey, turn }: Job,
  reading: MaskedReading,
): Pick<MaskedReading, 'candidates'> & Partial<MaskedReading> {
  if (forgetOnly) {
    // An edit's candidates only tell which of its old words stand.
    const candidates = retractsKey ? reading.candidates : [];
    return { candidates, forget: turn.unattested ? undefined : reading.forget };
  }
  if (turn.projectUnknown && !turn.unattested) {
    const candidates = reading.candidates.map((one) => ({
      ...one,
      review: one.review ?? ('unsure' as const),
    }));
    return { ...reading, candidates };
  }
  if (!turn.unattested) return reading;
  // A script of the page may have written these words, so nothing follows from them without a click.
  return { candidates: reading.candidates.map((candidate) => ({ ...candidate, review: 'pasted' })) };
}

/**
 * Learns from one queued turn. `planFinish` gives the write that ends the job in the same transaction, so that a turn
 * is neither lost nor extracted twice, whenever the engine dies. Undefined if the job has gone or changed meanwhile.
 */
export async function learnFromTurn(
  engine: Engine,
  account: Account,
  job: Job<string>,
  planFinish: (reading: MaskedReading) => Promise<() => Promise<unknown>>,
): Promise<Receipt | undefined> {
  const { chatId, turn, text, at, pasted, previousReply } = job.turn;
  const models = await engine.backgroundModels(account);
  const records = await account.turnsOf(chatId);
  const before = stateBefore(turn, records);
  const options = await readOptions(engine, account, [text]);
  const turns = [{ text, at, pasted, previousReply, state: before }];
  const reading = (await readTurns(account.judge, turns, options))[0] as MaskedReading;
  const { state, proposal, ...found } = permitted(job, reading);
  const read: ReadTurn = {
    ...found,
    candidates: job.forgetOnly
      ? found.candidates
      : await withExchanges(account.judge, { ...found, text: reading.text }, previousReply),
    provenance: provenanceOf(job),
    subject: (state ?? before).subjects[0],
    edits: editedMessage(job, records),
  };
  const finish = await planFinish(reading);

  const effects = await learn(account, [read], {
    from: 'live',
    models,
    markedWrong: options.markedWrong,
    async begin(edit) {
      // The user may have had this chat forgotten meanwhile, or turned memory off.
      const queued = await account.jobs.get(job.id);
      const maySave = engine.preferences.settings.consented && !queued?.forgetOnly;
      if (!queued || !(maySave || job.forgetOnly)) return false;
      recordUses(edit, job.turn);
      if (engine.preferences.keepsChats && (found.forget || found.offRecord)) {
        const kept = (await account.archive.read(chatId))?.messages ?? [];
        for (const unwanted of unwantedTurns(found, turn, kept)) buryChat(edit, chatId, unwanted);
      }
      if (state) edit.also(() => account.turns.update(job.id, stateFields(state)));
      edit.also(finish);
      return true;
    },
  });
  if (!effects) return undefined;
  const mayForget = effects.filter(({ kind }) => kind === 'may-forget').map(({ memory }) => cardOf(memory));
  const forgotNothing =
    !job.forgotAhead &&
    found.forget?.unsure === false &&
    mayForget.length === 0 &&
    !effects.some(({ kind }) => kind === 'forgotten');
  return {
    accountId: account.id,
    chatId,
    items: receiptItems(effects),
    proposal,
    forgotNothing,
    refusedSecret: !job.forgetOnly && refusesSecret(job.turn, reading),
    ...(mayForget.length > 0 && { mayForget }),
  };
}
