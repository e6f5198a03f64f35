import { composePreview } from '../../src/chat/compose';
import { blockOf } from '../../src/chat/preview';
import { countTokens } from '../../src/lang/text';
import type { Models } from '../../src/models/models';
import { recall } from '../../src/recall/recall';
import { firstMessage, loadStore, poolStores, type Store, type StoreRow } from './recall-store';

const NOISE_STORES = 30;

export type Figures = Record<string, number>;

/** How far recall goes. The engine sends the shallower two when Enter comes before the deepest is ready. */
export type Depth = 'keywords' | 'fused' | 'reranked';

export interface Run {
  models: Models;
  depth: Depth;
}

/** `{ name: share }`, or nothing when there are no rows to judge. */
export const share = (name: string, results: readonly boolean[]): Figures =>
  results.length > 0 ? { [name]: results.filter(Boolean).length / results.length } : {};

async function ask(store: Store, draft: string, { models, depth }: Run) {
  const request = { ...firstMessage(draft, store), rerank: depth === 'reranked' };
  const { ranked, chosen } = await recall(store.index, request, depth === 'keywords' ? undefined : models);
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

async function askQueries(store: Store, run: Run) {
  const results = [];
  for (const { text, relevant } of store.queries) {
    const { ranked, sent, block } = await ask(store, text, run);
    const within = (count: number) => ranked.slice(0, count).some((id) => relevant.includes(id));
    results.push({
      hit1: within(1),
      hit3: within(3),
      sent: relevant.some((id) => sent.includes(id)),
      block,
      notes: sent.length,
    });
  }
  return results;
}

/** Whether each prompt gets a block. The reranker only orders what the gate let through, so it is spared. */
async function askUnrelated(store: Store, prompts: readonly string[], run: Run): Promise<boolean[]> {
  const depth = run.depth === 'reranked' ? 'fused' : run.depth;
  const results = [];
  for (const prompt of prompts) results.push((await ask(store, prompt, { ...run, depth })).block !== '');
  return results;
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
  for (const [position, row] of rows.entries()) {
    const store = await loadStore(row, run.models);
    results.push(...(await askQueries(store, run)));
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
