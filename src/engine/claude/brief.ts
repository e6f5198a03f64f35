import { Branch } from '../../chat/branch';
import type { Arrival } from '../../core/ingest';
import type { Brief } from '../../judge/claude/prompt';
import { type Candidate, statementOf } from '../../memory/candidate';
import { needsClick } from '../../memory/history';
import type { Memory } from '../../memory/record';
import { inScope } from '../../memory/scope';
import { overlapsSource } from '../../memory/sources';
import type { Models } from '../../models/models';
import type { Job } from '../../store/account-db';
import type { Account } from '../account';
import { withoutSecrets } from './checks';

const NEAREST = 8;
const CONSIDERED = 24;
const EXAMPLES = 10;

/** Whether the API may see a memory's words without the user's click. */
const isShareable = (memory: Memory, projectId: string | undefined): boolean =>
  memory.state !== 'withdrawn' && !needsClick(memory) && !memory.sensitive && inScope(memory, projectId);

/** An example holds its memory's words, so it goes only where they may. */
export async function latestExamples(account: Account, projectId?: string): Promise<Brief['examples']> {
  await account.loaded();
  const examples = (await account.records.examples()).filter(({ memoryId }) => {
    const memory = account.lookup(memoryId);
    return memory !== undefined && isShareable(memory, projectId);
  });
  return examples.slice(0, EXAMPLES);
}

/** What the API is shown of a turn. Memories that need the user's click to reach Claude never go. */
export async function briefOf(
  account: Account,
  job: Job<string>,
  models: Models | undefined,
): Promise<Brief> {
  const { chatId, projectId, turn, text, at, pasted, previousReply } = job.turn;
  const [vector] = (await models?.embed('memory', [text])) ?? [];
  const chatSubject = new Branch(chatId, turn + 1, await account.turnsOf(chatId)).subject;
  const probe = { id: job.id, text, subject: chatSubject };
  const mayGo = (memory: Memory) =>
    memory.state === 'active' &&
    isShareable(memory, projectId) &&
    memory.sources.some(({ key }) => key !== job.sourceKey);
  const nearest = account.index.neighbours(probe, vector, CONSIDERED).map(({ memory }) => memory);
  return {
    messages: await withoutSecrets(account, [
      { text, at, pasted, previousReply, chatSubject, reply: job.reply },
    ]),
    memories: nearest.filter(mayGo).slice(0, NEAREST),
    examples: await latestExamples(account, projectId),
  };
}

/**
 * Words that the local extractor has stored are not stored twice. But Claude may confirm a near miss, or see
 * what the words replace, and then the stored words are reconciled again with that knowledge.
 */
export function secondOpinion(account: Account, job: Job, arrival: Arrival): Arrival {
  const { span, review, relation, confidence } = arrival.candidate;
  const isHere = (source: Memory['sources'][number]) => overlapsSource(source, { key: job.sourceKey, span });
  const stored = account.index.inChat(job.turn.chatId).find(({ sources }) => sources.some(isHere));
  const source = stored?.sources.find(isHere);
  if (!stored || !source || review) return arrival;

  const isConfirmed = stored.state === 'pending' && stored.review === 'unsure';
  const replaces = relation?.kind === 'replaces' && account.lookup(relation.memoryId)?.state === 'active';
  if (!isConfirmed && !(stored.state === 'active' && replaces)) return arrival;
  const candidate: Candidate = {
    ...statementOf(stored),
    span: source.span,
    quote: source.quote,
    explicit: false,
    confidence,
    relation,
  };
  const vector = account.index.vector(stored.id);
  return { candidate, provenance: arrival.provenance, vector, isRequested: true };
}
