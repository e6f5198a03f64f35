import { readdirSync, readFileSync } from 'node:fs';
import { proseOf } from '../../../src/extract/prose';
import { type Random, seeded, shuffled } from './random';

export interface Example {
  prose: string;
  lasts: boolean;
}

const FOLDER = new URL('examples/', import.meta.url);
const CHOICE = /\{([^{}]*)\}/g;
const ROUNDS = 2;
const LOWER_CASE_SHARE = 0.15;

/** A line may hold choices, as in "I {like|hate} tea". Each round uses every option at least once. */
function expand(line: string, random: Random): string[] {
  const variants: string[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const choices = [...line.matchAll(CHOICE)].map(([, options = '']) =>
      shuffled(options.split('|'), random),
    );
    const count = Math.max(1, ...choices.map((options) => options.length));
    for (let variant = 0; variant < count; variant++) {
      const picks = choices.map((options) => options[variant % options.length]).values();
      variants.push(line.replace(CHOICE, () => picks.next().value ?? '').replace(/ +(?=[ ,]|$)/g, ''));
    }
  }
  return [...new Set(variants)].map((text) => (random() < LOWER_CASE_SHARE ? text.toLowerCase() : text));
}

/** Files named `passing.*` hold what must not be kept; the others hold what should be. */
export function readExamples(): Example[] {
  return readdirSync(FOLDER)
    .sort()
    .flatMap((file) => {
      const lines = readFileSync(new URL(file, FOLDER), 'utf8').trim().split('\n');
      const texts = lines.flatMap((line) => expand(line, seeded(line)));
      return texts.map((text) => ({ prose: proseOf(text), lasts: !file.startsWith('passing') }));
    });
}
