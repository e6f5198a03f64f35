import { writeFileSync } from 'node:fs';
import { forEmbedding } from '../../../src/extract/features';
import type { Weights } from '../../../src/extract/network';
import { loadModels } from '../../models/node';
import { readExamples } from './examples';
import { trainMeaning } from './meaning';
import { trainWords } from './words';

const TARGET = new URL('../../../src/extract/extract.weights.json', import.meta.url);

const examples = readExamples();
const models = await loadModels();
const vectors = await models.embed(
  'multilingual',
  examples.map(({ prose }) => forEmbedding(prose)),
);
const lasts = examples.map((example) => example.lasts);
const weights: Weights = { words: trainWords(examples), ...trainMeaning(vectors, lasts) };
writeFileSync(TARGET, `${JSON.stringify(weights)}\n`);

const lasting = lasts.filter(Boolean).length;
console.log(
  `Trained on ${examples.length} examples, ${lasting} of them lasting; kept ${Object.keys(weights.words).length} features.`,
);
