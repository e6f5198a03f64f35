// Fits the scorer to the stores that the embedder was not trained on, through the code that ships.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { loadModels } from '../scripts/models/node';
import { chanceOf } from '../src/judge/model/chance';
import { featuresOf, needOf } from '../src/judge/model/scorer';
import { contentWords } from '../src/lang/words';
import { heldOutStores } from '../src/models/layout.json';
import { gatherEvidence } from '../src/recall/evidence';
import { readDraft } from '../src/recall/query';
import { contextOf } from '../src/recall/recall';
import { memoise } from '../test/eval/memoise';
import { firstMessage, loadStore } from '../test/eval/recall-store';

const STORES = new URL('data/stores/', import.meta.url);
/** Each store is also tried with so many of other people's memories in it. */
const CROWDS = [0, 150, 1500];
const STRANGER_WEIGHT = 0.15;
const COMMON_TERM_USES = 8;
const SCORER_FIT = { passes: 250, ridge: 0.3 };
const NEED_FIT = { passes: 20, ridge: 1 };

interface Lesson {
  features: number[];
  helps: number;
  weight?: number;
}

const NO_NEEDS = { needs: [] as string[], may: [] as string[] };

const isHeldOut = (line: string) => crc32(line) % heldOutStores === 0;

function readStore(lines: string[]) {
  const memories = lines.flatMap((line) => {
    const [whole, id = '', subject, text = ''] = /^(\d+) (?:\[(.+?)\] )?(.+)/.exec(line) ?? [];
    return whole ? [{ id, subject, text, line: line.slice(id.length + 1) }] : [];
  });
  const requests = lines.flatMap((line) => {
    const [whole, text = '', needs = '', may = ''] = /^\? (.+)\|(.*)\|(.*)$/.exec(line) ?? [];
    return whole ? [{ text: text.trim(), needs: needs.split(' '), may: may.split(' ') }] : [];
  });
  return { memories, requests, isHeldOut: isHeldOut(memories[0]?.line ?? '') };
}

/** Logistic regression, a weight at a time by Newton's method. */
function regress(lessons: Lesson[], { passes, ridge }: typeof SCORER_FIT): number[] {
  const weights = (lessons[0]?.features ?? []).map(() => 0);
  const columns = weights.map((_, column) =>
    Float64Array.from(lessons, ({ features }) => features[column] as number),
  );
  const logits = new Float64Array(lessons.length);
  for (let step = 0; step < passes * weights.length; step++) {
    const column = step % weights.length;
    const values = columns[column] as Float64Array;
    let [slope, curve] = [ridge * (weights[column] as number), ridge];
    for (let row = 0; row < lessons.length; row++) {
      const [chance, value] = [chanceOf(logits[row] as number), values[row] as number];
      const { helps, weight = 1 } = lessons[row] as Lesson;
      slope += weight * (chance - helps) * value;
      curve += weight * chance * (1 - chance) * value ** 2;
    }
    const move = -Math.max(-1, Math.min(1, slope / curve));
    weights[column] = (weights[column] as number) + move;
    for (let row = 0; row < lessons.length; row++)
      logits[row] = (logits[row] as number) + move * (values[row] as number);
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
const impersonal = readFileSync(new URL('data/lines/impersonal.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.replaceAll('\\n', '\n'))
  .map((text) => ({ ...NO_NEEDS, text, isHeldOut: isHeldOut(text) }));
const heldOut = stores.filter(({ isHeldOut }) => isHeldOut);
const others = stores
  .flatMap(({ memories, isHeldOut }) => (isHeldOut ? [] : memories))
  .map((memory) => ({ ...memory, id: `other ${memory.line}` }))
  .sort((a, b) => crc32(a.id) - crc32(b.id));
const models = memoise(await loadModels());
const seen = [
  ...stores.flatMap(({ requests, isHeldOut }) => (isHeldOut ? [] : requests)),
  ...impersonal.filter(({ isHeldOut }) => !isHeldOut),
];
const vectors = await models.embed(
  'draft',
  seen.map(({ text }) => text),
);
const need = regress(
  seen.map(({ needs }, at) => ({
    features: [...(vectors[at] as Float32Array), 1],
    helps: Number(needs.some(Boolean)),
  })),
  NEED_FIT,
);
const lessons: Record<'byWords' | 'byMeaning', Lesson[]> = { byWords: [], byMeaning: [] };

const unseen = impersonal.filter(({ isHeldOut }) => isHeldOut);

for (const [at, { memories, requests: own }] of heldOut.entries()) {
  // Each store also meets a tenth of the impersonal prompts.
  const requests = [...own, ...unseen.filter((_, row) => row % 10 === at % 10)];
  for (const crowd of CROWDS) {
    const store = await loadStore(
      { memories: [...memories, ...others.slice(0, crowd)], queries: [] },
      models,
    );
    for (const { text, needs, may } of requests) {
      const request = firstMessage(text, store);
      const queries = await readDraft(request, models);
      const context = contextOf(store.index, request, queries);
      for (const { memory, query, signals } of queries.flatMap((query) => gatherEvidence(context, query))) {
        // Another person's town would help as much as this one's, so those count less where something is needed.
        const weight = memory.id.startsWith('other') && needs.some(Boolean) ? STRANGER_WEIGHT : 1;
        const helps = needs.includes(memory.id) ? 1 : may.includes(memory.id) ? 0.5 : 0;
        lessons.byMeaning.push({
          features: featuresOf({ ...signals, need: needOf(query.vector as Float32Array, { need }) }),
          weight,
          helps,
        });
        lessons.byWords.push({ features: featuresOf({ ...signals, meaning: undefined }), weight, helps });
      }
    }
  }
}

const weights = {
  byWords: regress(lessons.byWords, SCORER_FIT),
  byMeaning: regress(lessons.byMeaning, SCORER_FIT),
};
const texts = stores.flatMap(({ memories, requests }) => [...memories, ...requests].map(({ text }) => text));
save('../src/judge/model/scorer.weights.json', { ...weights, need });
save('../src/recall/terms.weights.json', commonTerms(texts));
console.log(`Fitted on ${heldOut.length} stores:`, JSON.stringify(weights));
