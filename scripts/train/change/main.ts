import { readFileSync, writeFileSync } from 'node:fs';
import { signsOf } from '../../../src/memory/compare/signs';
import { compareTexts } from '../../../src/memory/compare/texts';
import { dot } from '../../../src/recall/linear';
import { loadModels } from '../../models/node';
import { seeded, shuffled } from '../extract/random';
import { fitSoftmax } from '../recall/fit';
import { rounded } from '../recall/train-head';

// Fits the weights of src/memory/compare/suspicion.ts to the model-labelled pairs beside this file.

interface Pair {
  old: string;
  incoming: string;
  isChange: boolean;
  importance: number;
}

const OUTPUT = new URL('../../../src/memory/compare/suspicion.weights.json', import.meta.url);
const LANGUAGES = ['en', 'zh'];
const PENALTY = 0.0005;
const FALSE_ALARM_COST = 1.5;
/** In a store, a statement of change mostly meets memories that it has nothing to do with. */
const STRANGERS_PER_CHANGE = 4;

function readPairs(name: string, isChange: boolean): Pair[] {
  const lines = readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n');
  return lines.map((line) => {
    const [old, incoming] = line.split(' > ');
    if (!old || !incoming) throw new Error(`${name}.txt: "${line}" is not of the form "old > new"`);
    return { old, incoming, isChange, importance: isChange ? 1 : FALSE_ALARM_COST };
  });
}

/** Halves of different pairs. Those in which the rules see a change may well be one, and are left out. */
function strangersOf(changes: Pair[], seed: string): Pair[] {
  const others = shuffled(changes, seeded(seed));
  return changes
    .map(({ old }, index) => ({
      old,
      incoming: others[index]?.incoming ?? '',
      isChange: false,
      importance: 1,
    }))
    .filter(
      ({ old, incoming }, index) =>
        incoming !== changes[index]?.incoming && compareTexts(old, incoming) === 'distinct',
    );
}

const pairs = LANGUAGES.flatMap((language) => {
  const changes = readPairs(`changes-${language}`, true);
  const strangers = Array.from({ length: STRANGERS_PER_CHANGE }, (_, round) =>
    strangersOf(changes, `${round}`),
  );
  return [...changes, ...readPairs(`both-hold-${language}`, false), ...strangers.flat()];
});

const texts = [...new Set(pairs.flatMap(({ old, incoming }) => [old, incoming]))];
const vectors = await (await loadModels()).embed('multilingual', texts);
const vectorOf = (text: string) => vectors[texts.indexOf(text)] ?? new Float32Array();

const signs = pairs.map(({ old, incoming }) =>
  signsOf(old, incoming, dot(vectorOf(old), vectorOf(incoming))),
);
const names = Object.keys(signs[0] ?? {});
const rows = pairs.map(({ isChange, importance }, index) => ({
  features: names.map((_, feature) => feature),
  values: Object.values(signs[index] ?? {}),
  target: isChange ? [0, 1] : [1, 0],
  importance,
}));

const fitted = fitSoftmax(rows, names.length, PENALTY);
const logOdds = (byClass: ArrayLike<number> = []) => rounded((byClass[1] ?? 0) - (byClass[0] ?? 0));
const weights = Object.fromEntries(names.map((name, feature) => [name, logOdds(fitted.weights[feature])]));
writeFileSync(OUTPUT, `${JSON.stringify({ bias: logOdds(fitted.bias), weights }, undefined, 2)}\n`);
console.log(`Fitted ${names.length} weights to ${pairs.length} pairs.`);
