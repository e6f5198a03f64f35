import { findForgetRequest } from '../extract/forget';
import type { Job } from '../store/account-db';
import type { Account } from './account';

/** A job that saves nothing. It keeps its words only if they ask to forget, which is honoured regardless. */
export function forForgettingOnly<Queued extends Pick<Job, 'turn'>>(job: Queued): Queued {
  const words = findForgetRequest(job.turn.text) ? {} : { text: '', pasted: [] };
  return {
    ...job,
    turn: { ...job.turn, ...words, previousReply: undefined },
    reply: undefined,
    editedText: undefined,
    forgetOnly: true,
  };
}

/** Makes the turns that wait like those sent with saving off. One that was set aside is the user's to settle. */
export async function stopLearning(account: Account): Promise<void> {
  await account.write(() =>
    account.jobs.rewrite(
      (job) => ({ local: forForgettingOnly(job), claude: undefined, failed: job })[job.stage],
    ),
  );
}
