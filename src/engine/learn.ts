import { Branch } from '../chat/branch';
import { isMereReport } from '../extract/done';
import type { Extraction } from '../extract/local';
import type { Provenance } from '../memory/candidate';
import { withUseOrDrop } from '../memory/history';
import type { Memory, MemoryEvent } from '../memory/record';
import { close } from '../memory/transitions';
import type { Receipt, ReceiptItem } from '../protocol/page';
import type { Job } from '../store/account-db';
import type { Account } from './account';
import type { Edit } from './edit';
import type { Engine } from './engine';
import { extract } from './extraction';
import { type Arrival, withVectors } from './intake';
import { cardOf, takeInWithReceipts } from './receipts';
import { requireMemory } from './revise';
import { retractedKey, takeInEdited } from './rewrite';
import { findFinishedTodo, findForgetTargets } from './targets';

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

function recordUses(account: Account, edit: Edit, { sent, dropped, chatId, turn, at }: Job['turn']): void {
  const record = (id: string | undefined, kind: MemoryEvent['kind']) => {
    const memory = account.lookup(id ?? '');
    if (memory) edit.apply({ put: [withUseOrDrop(memory, { at, kind, chatId, turn })] });
  };
  for (const note of sent) if (note.kind !== 'withdrawal') record(note.memoryId, 'used');
  for (const id of dropped) record(id, 'dropped');
}

/** Ends a memory that the turn forgot or finished, unless it has changed state since it was found. */
function closeWithReceipt(
  account: Account,
  edit: Edit,
  { id, state }: Memory,
  withdrawal?: Memory['withdrawal'],
): ReceiptItem[] {
  if (account.lookup(id)?.state !== state) return [];
  edit.beginStep();
  edit.apply(close(id, account.lookup, Date.now(), withdrawal));
  const memory = cardOf(requireMemory(account, id));
  return [{ kind: withdrawal ? 'forgotten' : 'done', memory, undo: edit.undoToken() }];
}

/** A script of the page may have written these words, so nothing follows from them without a click. */
function forReviewOnly({ candidates }: Extraction): Extraction {
  return { candidates: candidates.map((candidate) => ({ ...candidate, review: 'pasted' })) };
}

/**
 * Learns from one queued turn. `finish` ends the job in the same transaction, so that a turn is neither lost nor
 * extracted twice, whenever the engine dies. Undefined if the job has gone or changed meanwhile: nothing is done.
 */
export async function learnFromTurn(
  engine: Engine,
  account: Account,
  job: Job,
  finish: () => Promise<unknown>,
): Promise<Receipt | undefined> {
  const { chatId, projectId, turn, text, at, pasted, previousReply } = job.turn;
  const models = await engine.backgroundModels(account);
  const records = await account.turnsOf(chatId);
  const branch = new Branch(chatId, turn, records);
  const message = { text, at, pasted, previousReply, chatSubject: branch.subject };
  const [found] = await extract(engine, account, [message], models);
  const extraction = found && job.turn.unattested ? forReviewOnly(found) : found;
  const {
    candidates = [],
    subject,
    forget,
    done,
    proposal,
  } = (job.forgetOnly ? { forget: extraction?.forget } : extraction) ?? {};

  const vantage = { chatId, projectId, turn, chatSubject: subject ?? branch.subject };
  const forgotten = forget ? await findForgetTargets(account.index, forget, vantage, models) : [];
  const finished = done === undefined ? undefined : await findFinishedTodo(account.index, done, vantage);
  const provenance = provenanceOf(job);
  // A turn is queued once, so words that the chat has held before are being said anew. Only deleted ones stay out.
  const arrivals = await withVectors(
    candidates
      .filter((candidate) => !(finished && isMereReport(candidate)))
      .map(
        (candidate): Arrival => ({
          candidate,
          provenance,
          isRequested:
            candidate.explicit || !account.graves.bars({ key: provenance.key, span: candidate.span }),
        }),
      ),
    models,
  );

  const items = await account.mutate(async (edit) => {
    // The user may have had this chat forgotten meanwhile, or turned memory off.
    const queued = await account.db.jobs.get(job.id);
    const maySave = engine.preferences.settings.consented && !queued?.forgetOnly;
    if (!queued || !(maySave || job.forgetOnly)) return undefined;
    recordUses(account, edit, job.turn);
    const key = retractedKey(job, records);
    const items = [
      ...forgotten.flatMap((memory) =>
        closeWithReceipt(account, edit, memory, { chatId, topic: forget?.topic ?? '' }),
      ),
      ...(finished ? closeWithReceipt(account, edit, finished) : []),
      ...(key
        ? takeInEdited(account, edit, arrivals, { chatId, key })
        : takeInWithReceipts(account, edit, arrivals)),
    ];
    if (subject) edit.also(() => account.db.turns.update(job.id, { subject }));
    edit.also(finish);
    return items;
  });
  if (!items) return undefined;
  return { accountId: account.id, chatId, items, proposal, forgotNothing: forget && forgotten.length === 0 };
}
