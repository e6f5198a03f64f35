import { composePreview } from '../../src/chat/compose';
import { blockOf } from '../../src/chat/preview';
import { countTokens } from '../../src/lang/text';
import type { Models } from '../../src/models/models';
import { type Query, readDraft } from '../../src/recall/query';
import { recallFor } from '../../src/recall/recall';
import { otherRankings } from './recall-routes';
import { firstMessage, loadStore, poolStores, type Store, type StoreRow } from './recall-store';

const NOISE_STORES = 30;

export type Figures = Record<string, number>;

/** How far recall goes. The engine goes by keywords while the models load. */
export type Depth = 'keywords' | 'fused';

export interface Run {
  models: Models;
  depth: Depth;
  /** A recall store is searched as past chats are, with each memory for a message. */
  asChats?: boolean;
  /** One prompt meets dozens of stores, and is read once. */
  queries: Map<string, Query[]>;
  /** Takes each misjudgement, for whoever writes the next round of data. */
  tell(error: string): void;
}

const modelsOf = ({ models, depth }: Run) => (depth === 'keywords' ? undefined : models);

/** `{ name: share }`, or nothing when there are no rows to judge. */
export const share = (name: string, results: readonly boolean[]): Figures =>
  results.length > 0 ? { [name]: results.filter(Boolean).length / results.length } : {};

async function ask(store: Store, draft: string, run: Run) {
  const request = firstMessage(draft, store);
  const queries = run.queries.get(draft) ?? (await readDraft(request, modelsOf(run)));
  run.queries.set(draft, queries);
  const { ranked, chosen } = recallFor(store.index, request, queries);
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

/** Whether each prompt gets a block. */
async function askUnrelated(store: Store, prompts: readonly string[], run: Run): Promise<boolean[]> {
  const results = [];
  for (const prompt of prompts) results.push((await ask(store, prompt, run)).block !== '');
  return results;
}

/** Hit@1 and Hit@3 of the baselines, under keys such as `bm25.hit3`. */
async function compare(store: Store, models: Models, hits: Map<string, boolean[]>): Promise<void> {
  for (const { text, relevant } of store.queries) {
    for (const [design, ids] of Object.entries(await otherRankings(store, text, models))) {
      for (const count of [1, 3]) {
        const key = `${design}.hit${count}`;
        hits.set(key, [...(hits.get(key) ?? []), isHit(ids, relevant, count)]);
      }
    }
  }
}

export function median(name: string, values: number[]): Figures {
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
    if (run.depth === 'fused') await compare(store, run.models, otherHits);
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
