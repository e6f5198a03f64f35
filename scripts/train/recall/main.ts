import { writeFileSync } from 'node:fs';
import { type Language, languageOf } from '../../../src/lang/text';
import { contentWords } from '../../../src/lang/words';
import type { Models, Space } from '../../../src/models/models';
import { mannerFeatures, topicFeatures } from '../../../src/recall/features';
import type { Directions } from '../../../src/recall/head';
import { addScaled, unit } from '../../../src/recall/linear';
import { MANNERS } from '../../../src/recall/manner';
import { loadModels } from '../../models/node';
import { type Example, readExamples } from './read-examples';
import { type Lesson, type Recipe, rounded, trainHead } from './train-head';

const MANNER_RECIPE: Recipe = { featuresOf: mannerFeatures, penalty: 0.1, minUses: 2, minWeight: 0.1 };
const TOPIC_RECIPE: Recipe = { featuresOf: topicFeatures, penalty: 0.025, minUses: 1, minWeight: 0.4 };
/** Prompts on a topic teach the memory head its vocabulary too, and the reverse. */
const OTHER_SIDE_IMPORTANCE = 0.3;
const LOOSE_FILES = /^(casual|wordy)/;
const LOOSE_ADVICE_IMPORTANCE = 0.2;
const SELF_CONTAINED_IMPORTANCE = 2;
const COMMON_TERM_USES = 4;

type Embedded = Example & { directions: Directions };

function save(name: string, weights: unknown): void {
  const path = new URL(`../../../src/recall/${name}.weights.json`, import.meta.url);
  writeFileSync(path, `${JSON.stringify(weights)}\n`);
}

const inLanguage = (examples: Embedded[], language: Language) =>
  examples.filter(({ text }) => languageOf(text) === language);

/** Gives each example its centred direction in the space, and returns the centre. */
async function embedAndCentre(examples: Embedded[], space: Space, models: Models): Promise<number[]> {
  const texts = examples.map(({ text }) => text);
  const vectors = await models.embed(space, texts);
  const centre = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) addScaled(centre, vector, 1 / vectors.length);
  for (const [position, { directions }] of examples.entries()) {
    directions[space] = unit(addScaled(vectors[position] as Float32Array, centre, -1));
  }
  return [...centre].map(rounded);
}

/** The share of texts that hold each common term. A small store can't tell which words are common. */
function commonTerms(examples: Embedded[]): Record<string, number> {
  const uses = new Map<string, number>();
  for (const { text } of examples) {
    for (const term of new Set(contentWords(text))) uses.set(term, (uses.get(term) ?? 0) + 1);
  }
  const common = [...uses].filter(([, count]) => count >= COMMON_TERM_USES);
  return Object.fromEntries(common.map(([term, count]) => [term, rounded(count / examples.length)]));
}

const isPrompt = ({ kind }: Example) => MANNERS.some((manner) => manner === kind);

/** The loosely worded files are mostly advice. At full weight they make self-contained tasks pass for it. */
function mannerImportance({ file, kind }: Example): number {
  if (file === 'self-contained.txt') return SELF_CONTAINED_IMPORTANCE;
  return kind === 'advice' && LOOSE_FILES.test(file) ? LOOSE_ADVICE_IMPORTANCE : 1;
}

/** The last class is "no topic". */
function topicLessons(examples: Embedded[], topics: string[], forPrompts: boolean): Lesson[] {
  return examples.flatMap((example) => {
    const count = example.topics.length;
    const isOwnSide = isPrompt(example) === forPrompts;
    if (!isOwnSide && count === 0) return [];
    const shares = topics.map((topic) => (example.topics.includes(topic) ? 1 / count : 0));
    const importance = isOwnSide ? 1 : OTHER_SIDE_IMPORTANCE;
    return [{ ...example, target: [...shares, Number(count === 0)], importance }];
  });
}

const models = await loadModels();
const examples: Embedded[] = readExamples().map((example) => ({ ...example, directions: {} }));
const [english, chinese] = [inLanguage(examples, 'en'), inLanguage(examples, 'zh')];
const centres = {
  multilingual: {
    en: await embedAndCentre(english, 'multilingual', models),
    zh: await embedAndCentre(chinese, 'multilingual', models),
  },
  english: await embedAndCentre(english, 'english', models),
};

const topics = [...new Set(examples.flatMap((example) => example.topics))].sort();
const mannerLessons = examples.filter(isPrompt).map((example) => ({
  ...example,
  target: MANNERS.map((manner) => Number(manner === example.kind)),
  importance: mannerImportance(example),
}));
save('heads', {
  topics,
  manner: trainHead(mannerLessons, MANNER_RECIPE),
  promptTopic: trainHead(topicLessons(examples, topics, true), TOPIC_RECIPE),
  memoryTopic: trainHead(topicLessons(examples, topics, false), TOPIC_RECIPE),
});
save('centres', centres);
save('terms', { ...commonTerms(chinese), ...commonTerms(english) });
console.log(
  `Trained on ${english.length} English and ${chinese.length} Chinese examples, in ${topics.length} topics.`,
);
