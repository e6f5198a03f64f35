import { Branch } from '../chat/branch';
import { composePreview } from '../chat/compose';
import { findContinuation } from '../chat/continuation';
import type { Preview } from '../chat/preview';
import { findTargets } from '../core/targets';
import { findAnchors } from '../judge/exact/anchors';
import { findForgetRequest } from '../judge/exact/forget';
import { guardPastes } from '../judge/exact/own-words';
import { unlessPasted } from '../judge/exact/pastes';
import { redact } from '../judge/exact/secrets';
import { plainCandidate } from '../judge/model/describe';
import type { Match } from '../memory/match';
import { inScope } from '../memory/scope';
import type { Draft } from '../protocol/page';
import { focusOf } from '../recall/focus';
import { recall } from '../recall/recall';
import type { Recall, RecallRequest } from '../recall/request';
import type { Account } from './account';
import { newestFirst } from './browse/select';
import type { Engine } from './engine';
import { strictnessOf } from './marks';
import { addedPassages } from './past/find';

const statementsAskedFor = (text: string, at: number) =>
  findAnchors(text, at).map(({ span, told }) => ({ ...plainCandidate(text, span, at), ...told }));

/** Falls back on keywords if the models are not wanted, not ready, or die under the request. */
async function recallAsDeepAsPossible(
  engine: Engine,
  account: Account,
  request: RecallRequest,
  depth: Preview['depth'],
): Promise<Recall & Pick<Preview, 'depth'>> {
  if (request.draft.trim() === '') return { ranked: [], chosen: [], offered: [], aboutPast: false, depth };
  const models = engine.modelsIfReady(account);
  if (models && depth !== 'keywords') {
    const found = await recall(account.index, request, models).catch(console.warn);
    if (found) return { ...found, depth };
  }
  return { ...(await recall(account.index, request, undefined)), depth: 'keywords' };
}

/** What would go with a draft, and the recall behind it. It writes nothing: a draft is never stored. */
export async function previewDraft(
  engine: Engine,
  draft: Draft,
): Promise<{ preview: Preview; found: Recall }> {
  const { text, pasted = [], chatId, projectId, turn, lastTurn, added, dropped } = draft;
  const account = await engine.account(draft.accountId);
  const [records, strictness, passages] = await Promise.all([
    account.turnsOf(chatId),
    strictnessOf(account),
    addedPassages(engine, account, added),
    account.loaded(),
  ]);
  const { index, lookup } = account;
  const { settings } = engine.preferences;
  const now = Date.now();
  const branch = new Branch(chatId, turn, records);
  const projectName = engine.preferences.projectName(draft);
  const place = { chatId, projectId, projectName, turn, chatSubject: branch.subject };
  const { isSibling, rivalsAmong } = focusOf(text, index, place);
  const standing = index.standing().filter((memory) => !isSibling(memory));
  const rivals = rivalsAmong(standing.filter(({ delivery }) => delivery !== 'pinned'));

  // The engine won't act on a pasted request, so Claude must not be told that it has.
  const forget = unlessPasted(findForgetRequest(text), pasted);
  const [{ depth, ...found }, forgotten] = await Promise.all([
    recallAsDeepAsPossible(
      engine,
      account,
      { ...place, draft: text, lastTurn, now, strictness },
      draft.depth,
    ),
    forget
      ? findTargets(index, forget, place, engine.modelsIfReady(account)).then(({ memories, isGuess }) =>
          isGuess ? [] : memories,
        )
      : [],
  ]);
  const isAnchored = settings.style === 'anchored';
  const newAnchors =
    isAnchored && settings.saving
      ? guardPastes(statementsAskedFor(redact(text), now), { text, at: now, pasted }).filter(
          ({ review }) => review !== 'pasted',
        )
      : [];
  // To answer a request to forget with related memories would be to bring the matter up again.
  const stillValid = (matches: Match[]) =>
    forgotten.length > 0 ? [] : matches.filter(({ memory }) => lookup(memory.id)?.state === memory.state);
  const composed = composePreview({
    draft: text,
    matches: stillValid(found.chosen),
    offers: stillValid(found.offered),
    lookup,
    now,
    branch,
    projectId,
    aboutPast: found.aboutPast,
    standing: standing.filter((memory) => !rivals.includes(memory)),
    own: chatId ? index.inChat(chatId) : [],
    forgetting: forget && { topic: forget.topic, memories: forgotten },
    added,
    passages,
    dropped,
    tokenBudget: settings.tokenBudget,
    anchored: isAnchored ? { role: settings.role, newAnchors } : undefined,
  });

  const everyMemory = () => [...index.all()].filter((memory) => inScope(memory, projectId)).sort(newestFirst);
  const recalled = found.chosen.map(({ memory }) => memory);
  const continuation = chatId ? undefined : findContinuation(text, recalled, everyMemory);
  return { preview: { ...composed, depth, continuation }, found };
}
