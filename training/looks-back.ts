// Fits the logistic regression that tells whether a draft asks about an earlier chat. It needs no model.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { chanceOf } from '../src/judge/model/chance';
import { featuresOf, scaleOf } from '../src/past/looks-back';

const DATA = new URL('data/', import.meta.url);
const OUT = new URL('../src/past/looks-back.weights.json', import.meta.url);
const FIT = { passes: 300, rate: 0.5, ridge: 0.15 };
/** A line that was written for this counts as so many ordinary turns, of which there are far more. */
const WRITTEN_WEIGHT = 12;
/** A rarer feature would be a topic. */
const MIN_LINES = { written: 2, ordinary: 60 };

const linesOf = (path: string) => readFileSync(new URL(path, DATA), 'utf8').split('\n').filter(Boolean);

const written = linesOf('drafts/about-past-chats.txt').map((line) => ({
  features: featuresOf(line.slice(2)),
  label: Number(line.startsWith('+')),
  weight: WRITTEN_WEIGHT,
}));
const ordinary = readdirSync(new URL('chats/', DATA))
  .flatMap((file) => linesOf(`chats/${file}`))
  .filter((line) => line.startsWith('U: '))
  .map((line) => ({ features: featuresOf(line.slice(3).replace(/⟦[^|⟧]*\|/g, '')), label: 0, weight: 1 }));

function commonIn(lessons: { features: string[] }[], least: number): string[] {
  const counts = new Map<string, number>();
  for (const feature of lessons.flatMap(({ features }) => features))
    counts.set(feature, (counts.get(feature) ?? 0) + 1);
  return [...counts].filter(([, count]) => count >= least).map(([feature]) => feature);
}

// AdaGrad, over all lessons at once.
const vocabulary = [...commonIn(written, MIN_LINES.written), ...commonIn(ordinary, MIN_LINES.ordinary)];
const newColumn = () => ({ weight: 0, slope: 0, squares: 1 });
const columns = new Map(vocabulary.sort().map((feature) => [feature, newColumn()]));
const bias = newColumn();
const lessons = [...written, ...ordinary].map((lesson) => ({
  ...lesson,
  scale: scaleOf(lesson.features),
  own: lesson.features.flatMap((feature) => columns.get(feature) ?? []),
}));
for (let pass = 0; pass < FIT.passes; pass++) {
  bias.slope = 0;
  for (const column of columns.values()) column.slope = WRITTEN_WEIGHT * FIT.ridge * column.weight;
  for (const { own, scale, label, weight } of lessons) {
    const error =
      weight * (chanceOf(own.reduce((sum, column) => sum + column.weight, 0) * scale + bias.weight) - label);
    for (const column of own) column.slope += error * scale;
    bias.slope += error;
  }
  for (const column of [bias, ...columns.values()]) {
    column.squares += column.slope ** 2;
    column.weight -= (FIT.rate * column.slope) / Math.sqrt(column.squares);
  }
}

const weights = [...columns].map(([feature, { weight }]) => [feature, Number(weight.toFixed(2))] as const);
writeFileSync(
  OUT,
  `${JSON.stringify({ bias: Number(bias.weight.toFixed(2)), weights: Object.fromEntries(weights) })}\n`,
);
