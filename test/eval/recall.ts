import { composePreview } from '../../src/chat/compose';
import { blockOf } from '../../src/chat/preview';
import { countTokens } from '../../src/lang/text';
import type { Models } from '../../src/models/models';
import { opens } from '../../src/recall/gate';
import { type Reading, readDraft } from '../../src/recall/reading';
import { recall, scoreDraft } from '../../src/recall/recall';
import { otherRankings } from './recall-routes';
import { firstMessage, loadStore, poolStores, type Store, type StoreRow } from './recall-store';

const NOISE_STORES = 30;

export type Figures = Record<string, number>;

/** How far recall goes. The engine sends the shallower two when Enter comes before the deepest is ready. */
export type Depth = 'keywords' | 'fused' | 'reranked';

export interface Run {
  models: Models;
  depth: Depth;
  /** Of the unrelated prompts, as they are read. */
  readings: Map<string, Reading[]>;
}

const modelsOf = ({ models, depth }: Run) => (depth === 'keywords' ? undefined : models);

/** `{ name: share }`, or nothing when there are no rows to judge. */
export const share = (name: string, results: readonly boolean[]): Figures =>
  results.length > 0 ? { [name]: results.filter(Boolean).length / results.length } : {};

async function ask(store: Store, draft: string, run: Run) {
  const request = { ...firstMessage(draft, store), rerank: run.depth === 'reranked' };
  const { ranked, chosen } = await recall(store.index, request, modelsOf(run));
  const preview = composePreview({
    draft,
    matches: chosen,
    lookup: (id) => store.index.get(id),
    now: store.now,
  });
  return {
    ranked: ranked.map(({ memory }) => memory.id),
    sent: preview.notes.map(({ memoryId }) => memoryId),
    block: blockOf(preview),
  };
}

const isHit = (ids: string[], relevant: string[], count: number) =>
  ids.slice(0, count).some((id) => relevant.includes(id));

async function askQueries(store: Store, run: Run) {
  const results = [];
  for (const { text, relevant } of store.queries) {
    const { ranked, sent, block } = await ask(store, text, run);

    results.push({
      hit1: isHit(ranked, relevant, 1),
      hit3: isHit(ranked, relevant, 3),
      sent: relevant.some((id) => sent.includes(id)),
      block,
      notes: sent.length,
    });
  }
  return results;
}

/**
 * Whether each prompt gets a block. One prompt meets dozens of stores, so it is read once, and goes the whole way
 * only if the gate opens. The reranker only orders what the gate let through, so it is spared.
 */
async function askUnrelated(store: Store, prompts: readonly string[], run: Run): Promise<boolean[]> {
  const depth = run.depth === 'reranked' ? 'fused' : run.depth;
  const results = [];
  for (const prompt of prompts) {
    const request = firstMessage(prompt, store);
    const parts = run.readings.get(prompt) ?? (await readDraft(request, modelsOf(run)));
    run.readings.set(prompt, parts);
    const { question, fused } = scoreDraft(store.index, request, parts);
    const mayGetBlock = opens(fused) || question.aboutMe;
    results.push(mayGetBlock && (await ask(store, prompt, { ...run, depth })).block !== '');
  }
  return results;
}

/** Hit@1 and Hit@3 of the baselines and of recall less each route, under keys such as `bm25.hit3`. */
async function compare(store: Store, models: Models, hits: Map<string, boolean[]>): Promise<void> {
  const rank = otherRankings(store, models);
  for (const { text, relevant } of store.queries) {
    for (const [design, ids] of Object.entries(await rank(text))) {
      for (const count of [1, 3]) {
        const key = `${design}.hit${count}`;
        hits.set(key, [...(hits.get(key) ?? []), isHit(ids, relevant, count)]);
      }
    }
  }
}

function median(name: string, values: number[]): Figures {
  const middle = values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
  return middle === undefined ? {} : { [name]: middle };
}

export async function evaluateRecall(
  rows: readonly StoreRow[],
  unrelatedIn: (lang: string) => string[],
  run: Run,
): Promise<Figures> {
  const results = [];
  const noise = [];
  const otherHits = new Map<string, boolean[]>();
  for (const [position, row] of rows.entries()) {
    const store = await loadStore(row, run.models);
    results.push(...(await askQueries(store, run)));
    if (run.depth === 'reranked') await compare(store, run.models, otherHits);
    if (position < NOISE_STORES) noise.push(...(await askUnrelated(store, unrelatedIn(row.lang), run)));
  }
  const blocks = results.filter(({ block }) => block);
  return {
    ...share(
      'hit1',
      results.map(({ hit1 }) => hit1),
    ),
    ...share(
      'hit3',
      results.map(({ hit3 }) => hit3),
    ),
    ...share(
      'sent',
      results.map(({ sent }) => sent),
    ),
    ...share('noise', noise),
    ...median(
      'tokens',
      blocks.map(({ block }) => countTokens(block)),
    ),
    ...median(
      'notes',
      blocks.map(({ notes }) => notes),
    ),
    ...Object.fromEntries([...otherHits].flatMap(([key, hits]) => Object.entries(share(key, hits)))),
  };
}

/** `rows` are all the folder's stores in the prompts' language. */
export async function evaluateUnrelated(
  prompts: readonly string[],
  rows: readonly StoreRow[],
  run: Run,
): Promise<Figures> {
  if (rows.length === 0) return {};
  const store = await loadStore(poolStores(rows), run.models);
  const results = await askQueries(store, run);
  return {
    ...share('noise', await askUnrelated(store, prompts, run)),
    ...share(
      'sent',
      results.map(({ sent }) => sent),
    ),
    memories: store.index.size,
  };
}
