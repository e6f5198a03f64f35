// Fits the scorer to the stores that the embedder was not trained on, through the code that ships.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { loadModels } from '../scripts/models/node';
import { chanceOf } from '../src/judge/model/chance';
import { heldOutStores } from '../src/judge/model/layout.json';
import { featuresOf } from '../src/judge/model/scorer';
import { contentWords } from '../src/lang/words';
import { gatherEvidence } from '../src/recall/evidence';
import { dot } from '../src/recall/linear';
import { readDraft } from '../src/recall/query';
import { contextOf } from '../src/recall/recall';
import { memoise } from '../test/eval/memoise';
import { firstMessage, loadStore } from '../test/eval/recall-store';

const STORES = new URL('data/stores/', import.meta.url);
/** Each store is also tried with so many of other people's memories in it. */
const CROWDS = [0, 0, 150, 1500];
const COMMON_TERM_USES = 8;
const STEPS = 400;
const RIDGE = 1e-5;

interface Lesson {
  features: number[];
  helps: number;
}

function readStore(lines: string[]) {
  const memories = lines.flatMap((line) => {
    const [whole, id = '', subject, text = ''] = /^(\d+) (?:\[(.+?)\] )?(.+)/.exec(line) ?? [];
    return whole ? [{ id, subject, text, line: line.slice(id.length + 1) }] : [];
  });
  const requests = lines.flatMap((line) => {
    const [whole, text = '', needs = '', may = ''] = /^\? (.+)\|(.*)\|(.*)$/.exec(line) ?? [];
    return whole ? [{ text: text.trim(), needs: needs.split(' '), may: may.split(' ') }] : [];
  });
  return { memories, requests, isHeldOut: crc32(memories[0]?.line ?? '') % heldOutStores === 0 };
}

/** Logistic regression, a weight at a time by Newton's method. */
function regress(lessons: Lesson[]): number[] {
  const weights = (lessons[0]?.features ?? []).map(() => 0);
  for (let step = 0; step < STEPS * weights.length; step++) {
    const column = step % weights.length;
    let slope = RIDGE * lessons.length * (weights[column] as number);
    let curve = RIDGE * lessons.length;
    for (const { features, helps } of lessons) {
      const [chance, value] = [chanceOf(dot(features, weights)), features[column] as number];
      slope += (chance - helps) * value;
      curve += chance * (1 - chance) * value ** 2;
    }
    weights[column] = (weights[column] as number) - Math.max(-1, Math.min(1, slope / curve));
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

/** The share of texts that hold each common term. A small store can't tell which words are common. */
function commonTerms(texts: string[]): Record<string, number> {
  const uses = new Map<string, number>();
  for (const term of texts.flatMap((text) => [...new Set(contentWords(text))]))
    uses.set(term, (uses.get(term) ?? 0) + 1);
  const common = [...uses].filter(([, count]) => count >= COMMON_TERM_USES);
  return Object.fromEntries(common.map(([term, count]) => [term, Number((count / texts.length).toFixed(4))]));
}

const save = (path: string, value: object) =>
  writeFileSync(new URL(path, import.meta.url), `${JSON.stringify(value)}\n`);

const stores = readdirSync(STORES)
  .flatMap((file) =>
    readFileSync(new URL(file, STORES), 'utf8')
      .split(/^## .*/m)
      .slice(1),
  )
  .map((text) => readStore(text.trim().split('\n')));
const heldOut = stores.filter(({ isHeldOut }) => isHeldOut);
const others = stores
  .flatMap(({ memories, isHeldOut }) => (isHeldOut ? [] : memories))
  .map((memory) => ({ ...memory, id: `other ${memory.line}` }))
  .sort((a, b) => crc32(a.id) - crc32(b.id));
const models = memoise(await loadModels());
const lessons: Record<'byWords' | 'byMeaning', Lesson[]> = { byWords: [], byMeaning: [] };

for (const { memories, requests } of heldOut) {
  for (const crowd of CROWDS) {
    const store = await loadStore(
      { memories: [...memories, ...others.slice(0, crowd)], queries: [] },
      models,
    );
    for (const { text, needs, may } of requests) {
      const request = firstMessage(text, store);
      const queries = await readDraft(request, models);
      const context = contextOf(store.index, request, queries);
      for (const { memory, signals } of queries.flatMap((query) => gatherEvidence(context, query))) {
        // Another person's town would help as much as this one's, so those count only where nothing is needed.
        if (memory.id.startsWith('other') && needs.some(Boolean)) continue;
        const helps = needs.includes(memory.id) ? 1 : may.includes(memory.id) ? 0.5 : 0;
        lessons.byMeaning.push({ features: featuresOf(signals), helps });
        lessons.byWords.push({ features: featuresOf({ ...signals, meaning: undefined }), helps });
      }
    }
  }
}

const weights = { byWords: regress(lessons.byWords), byMeaning: regress(lessons.byMeaning) };
const texts = stores.flatMap(({ memories, requests }) => [...memories, ...requests].map(({ text }) => text));
save('../src/judge/model/scorer.weights.json', weights);
save('../src/recall/terms.weights.json', commonTerms(texts));
console.log(`Fitted on ${heldOut.length} stores:`, JSON.stringify(weights));
