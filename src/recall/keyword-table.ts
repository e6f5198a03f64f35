import { languageOf } from '../lang/text';
import commonTerms from './terms.weights.json';

const COMMON_TERMS = new Map(Object.entries(commonTerms));
/** A store is taken to hold this many ordinary texts as well, since a small one can't tell what is rare. */
const PRIOR_SIZE = 200;
const MIN_RARITY = 0.01;
const MAX_COMPLETIONS = 50;
const SATURATION = 1.2;
const LENGTH_WEIGHT = 0.6;

/** Inverse document frequency, scaled so that a term that nobody uses is 1 in a store of any size. */
export function rarityOf(term: string, holders: number, count: number): number {
  const size = count + PRIOR_SIZE;
  const frequency = 1 + holders + size * (COMMON_TERMS.get(term) ?? 0);
  return Math.max(MIN_RARITY, Math.log(size / frequency) / Math.log(size));
}

/**
 * BM25 over numbered slots. A memory is about one sentence, so a term counts once however often it occurs.
 * The index is rebuilt at every start, which is why it holds nothing but slot numbers.
 */
export class KeywordTable {
  private readonly postings = new Map<string, number[]>();
  private readonly lengths: number[] = [];
  private count = 0;
  private totalLength = 0;

  add(slot: number, terms: readonly string[]): void {
    for (const term of terms) {
      const slots = this.postings.get(term);
      if (!slots) this.postings.set(term, [slot]);
      else if (slots[slots.length - 1] !== slot) slots.push(slot);
    }
    this.lengths[slot] = terms.length;
    this.totalLength += terms.length;
    this.count++;
  }

  /** `terms` must be those that the slot was added with. */
  remove(slot: number, terms: readonly string[]): void {
    for (const term of new Set(terms)) {
      const slots = this.postings.get(term) ?? [];
      const at = slots.indexOf(slot);
      if (at >= 0) slots.splice(at, 1);
      if (slots.length === 0) this.postings.delete(term);
    }
    this.totalLength -= terms.length;
    this.count--;
  }

  /** How many slots hold the term. */
  frequency(term: string): number {
    return this.postings.get(term)?.length ?? 0;
  }

  rarity(term: string): number {
    return rarityOf(term, this.frequency(term), this.count);
  }

  /** The terms that a part may stand for: Chinese ones that hold it, and others that it starts if it is none. */
  completions(part: string): string[] {
    const isChinese = languageOf(part) === 'zh';
    if (!isChinese && this.postings.has(part)) return [];
    const fits = (term: string) => (isChinese ? term.includes(part) : term.startsWith(part));
    return [...this.postings.keys()].filter(fits).slice(0, MAX_COMPLETIONS);
  }

  /** A score for every slot, 0 where no term matches. */
  score(terms: Iterable<string>): Float32Array {
    const scores = new Float32Array(this.lengths.length);
    const base = 1 + SATURATION * (1 - LENGTH_WEIGHT);
    const perTerm = (SATURATION * LENGTH_WEIGHT * this.count) / this.totalLength;
    for (const term of new Set(terms)) {
      const weight = this.rarity(term) * (1 + SATURATION);
      for (const slot of this.postings.get(term) ?? []) {
        scores[slot] = (scores[slot] as number) + weight / (base + perTerm * (this.lengths[slot] as number));
      }
    }
    return scores;
  }
}
