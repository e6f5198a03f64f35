import { stateBefore } from '../../chat/state';
import { learn } from '../../core/learn';
import { findForgetRequest } from '../../judge/exact/forget';
import { unlessPasted } from '../../judge/exact/pastes';
import type { Receipt } from '../../protocol/page';
import type { Job } from '../../store/account-db';
import { unseal } from '../../util/sealed';
import type { Account } from '../account';
import { receiptItems } from '../receipts';
import { provenanceOf } from './live-turn';

/**
 * A job that saves nothing. Its message waits, sealed, only for the judge to say whether it asks to forget, and what
 * an edit still says.
 */
export function forForgettingOnly<Queued extends Pick<Job, 'turn'>>(job: Queued): Queued {
  return {
    ...job,
    turn: { ...job.turn, previousReply: undefined },
    reply: undefined,
    forgetOnly: true,
  };
}

/** Makes every queued turn forget-only. Failed ones stay, for the user to retry or discard. */
export async function stopLearning(account: Account): Promise<void> {
  await account.write(() =>
    account.jobs.rewrite(
      (job) => ({ local: forForgettingOnly(job), claude: undefined, failed: job })[job.stage],
    ),
  );
}

/**
 * Carries out an explicit "forget what I said about…" while the model is unavailable: it needs none, and the block
 * has already told Claude. The job stays queued, since the request may also cover a turn that is still queued.
 */
export async function forgetAhead(account: Account, job: Job): Promise<Receipt | undefined> {
  const { chatId, turn, text, pasted, unattested } = job.turn;
  const request = unattested ? undefined : unlessPasted(findForgetRequest(await unseal(text)), pasted);
  const mark = (forgotAhead: boolean) => account.jobs.update(job.id, { forgotAhead });
  if (!request) return void (await account.write(() => mark(false)));
  const read = {
    candidates: [],
    forget: { ...request, unsure: false },
    provenance: provenanceOf(job),
    subject: stateBefore(turn, await account.turnsOf(chatId)).subjects[0],
  };
  const effects = await learn(account, [read], {
    from: 'live',
    models: undefined,
    begin(edit) {
      edit.also(() => mark(true));
      return true;
    },
  });
  return { accountId: account.id, chatId, items: receiptItems(effects ?? []) };
}
