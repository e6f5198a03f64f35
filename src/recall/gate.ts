import { contentWords } from '../lang/words';
import type { Evidence } from './evidence';
import type { Scored } from './fuse';
import { asksFact, MANNERS, type Manner } from './manner';
import { filedText, type MemoryIndex } from './memory-index';
import type { Question } from './question';

/** The relevance that a memory needs, by the manner of the prompt, in a store of up to `BASE_SIZE`. */
const BARS: Manner = { general: 0.61, advice: 0.21, ask: 0.17, share: 0.05 };
const BARS_WITHOUT_MEANING: Manner = { general: 0.68, advice: 0.14, ask: 0.12, share: 0.2 };
const BASE_SIZE = 30;
/** The best chance match grows with the logarithm of the store's size, and the bar keeps pace. */
const GROWTH = 0.017;
/** A draft with hardly a word of substance, such as "I need help", is close to every short sentence about "I". */
const VAGUENESS = 0.35;
const SHORT_QUESTION_TERMS = 2;
const STRICTNESS_RANGE = 0.12;

/** Once one memory has cleared the bar, another may go with it from as far below as that one is above, up to this… */
const SLACK = 0.08;
/** …unless it is this far behind the best. */
const MARGIN = 0.3;
const STRONG_TOPIC = 0.28;
/** What meaning and keywords must add up to, for a memory to keep a place among better topic matches. */
const CLOSE_RESEMBLANCE = 0.3;
/** A question of fact gets one more memory when the next can't be told from its last. */
const TIE = 0.05;
const COUNTS = { fact: 3, request: 5, confirm: 5, review: 10 };

/** "What is the quote?" is too short for its words to show its manner, but a memory that holds them all answers it. */
function holdsWholeQuestion({ keyword, memory, reading: { terms, text } }: Evidence): boolean {
  if (keyword === 0 || terms.length > SHORT_QUESTION_TERMS || !/[?？]$/.test(text)) return false;
  const held = contentWords(filedText(memory));
  return terms.every((term) => held.includes(term));
}

export function barFor(evidence: Evidence, index: MemoryIndex, strictness: number): number {
  const { meaning, keyword, reading } = evidence;
  const shift = STRICTNESS_RANGE * strictness;

  const bars = meaning === undefined ? BARS_WITHOUT_MEANING : BARS;
  if (holdsWholeQuestion(evidence)) return bars.ask + shift;
  const base = MANNERS.reduce((sum, manner) => sum + reading.manner[manner] * bars[manner], 0);
  const vagueness = VAGUENESS / (1 + reading.terms.length) ** 2;
  // A rare word that a question of fact shares with a memory is no chance match, however large the store.
  const chance = 1 - reading.manner.ask * Math.min(1, keyword);
  const growth = chance * GROWTH * Math.log(Math.max(1, index.size / BASE_SIZE));
  // To someone who tells of their day, memories are no less apt for being alike.
  const alike = meaning === undefined ? 0 : reading.manner.share * index.vectors.multilingual.commonGround();
  return base + vagueness + growth - alike + shift;
}

export const opens = (scored: readonly Scored[]): boolean => scored.some(({ clearance }) => clearance >= 0);

/** An allergy matters to a meal, however much better another memory matches its words. */
const bearsOnTopic = ({ clearance, shares }: Scored) => clearance >= 0 && shares.topic >= STRONG_TOPIC;

const resemblance = ({ shares }: Scored) => shares.meaning + shares.keyword;

/** In a large store, memories that only share the topic would crowd out the one about the very thing. */
function withClosest(chosen: Scored[], passing: readonly Scored[]): Scored[] {
  const [closest] = passing
    .filter((one) => one.clearance >= 0 && resemblance(one) >= CLOSE_RESEMBLANCE)
    .sort((a, b) => resemblance(b) - resemblance(a));
  return !closest || chosen.includes(closest) ? chosen : [...chosen.slice(0, COUNTS.request - 1), closest];
}

/** What goes, out of `scored`, best first. Nothing does unless one memory clears the bar. */
export function choose(scored: readonly Scored[], { kind }: Question): Scored[] {
  const slack = Math.min(SLACK, Math.max(...scored.map(({ clearance }) => clearance)));
  const mayGo = ({ clearance, evidence }: Scored) =>
    clearance >= (evidence.meaning === undefined ? 0 : -slack);
  const passing = opens(scored) ? scored.filter(mayGo) : [];
  const [best] = passing;
  if (!best) return [];
  if (kind === 'review') return passing.slice(0, COUNTS.review);

  const close = passing.filter((one) => one.rank >= best.rank - MARGIN || bearsOnTopic(one));
  if (kind === 'confirm') return close.slice(0, COUNTS.confirm);
  if (!asksFact(best.evidence.reading.manner)) return withClosest(close.slice(0, COUNTS.request), passing);
  const [last, next] = close.slice(COUNTS.fact - 1);
  const isTied = last && next && last.rank - next.rank < TIE;
  return close.slice(0, isTied ? COUNTS.fact + 1 : COUNTS.fact);
}
