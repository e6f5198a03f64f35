import { fullText } from '../../memory/full-text';
import type { Models } from '../../models/models';
import type { Pair, Verdict } from '../judge';
import { chanceOf } from './chance';
import { logitOf, type Output } from './outputs';

/** A wrong replacement or duplicate loses a true fact, while a wrong doubt only asks the user. */
const SURE_FROM = 0.85;
/** News that changes anything mostly changes one thing, so its likeliest rival needs less, and the others more. */
const LIKELIEST_FROM = 0.8;
const DOUBT_FROM = 0.4;
/** The embedder knows better than the judge which things are of a kind, so its cosine moves a change's log-odds. */
const NEARNESS = { weight: 6, usual: 0.4, most: 0.6 };
const NUMBER = /\d+(?:[.,]\d+)*/g;

const numbersIn = (text: string) =>
  (text.normalize('NFKC').match(NUMBER) ?? []).map((n) => n.replaceAll(',', ''));

function changeLogit([, , hints]: Pair, logits: Float32Array): number {
  const { weight, usual, most } = NEARNESS;
  return logitOf(logits, 'changed') + weight * (Math.min(most, hints?.similarity ?? usual) - usual);
}

/** `behind` is how far its logit for a change lies below that of the later statement's likeliest rival. */
function verdictOf(pair: Pair, logits: Float32Array, behind: number): Verdict {
  const [earlier, later, evidence] = pair;
  const chance = (relation: Output) => chanceOf(logitOf(logits, relation));
  const isSame = chance('same') >= (evidence?.hint === 'same' ? 1 - SURE_FROM : SURE_FROM);
  if (isSame) {
    // Two texts that differ in one figure or name look alike to any encoder.
    if (earlier.subject && later.subject && earlier.subject.toLowerCase() !== later.subject.toLowerCase())
      return 'distinct';
    const known = numbersIn(earlier.text);
    if (numbersIn(later.text).every((number) => known.includes(number))) return 'same';
    return known.length > 0 ? 'unsure' : 'distinct';
  }
  const changed = chanceOf(changeLogit(pair, logits) - behind);
  if (changed >= (behind === 0 ? LIKELIEST_FROM : SURE_FROM) && chance('partly') < DOUBT_FROM)
    return 'changed';
  return changed + chance('partly') >= DOUBT_FROM ? 'unsure' : 'distinct';
}

export async function comparePairs(pairs: readonly Pair[], models: Models): Promise<Verdict[]> {
  const logits = await models.relate(pairs.map(([earlier, later]) => [fullText(earlier), fullText(later)]));
  const changes = pairs.map((pair, row) => changeLogit(pair, logits[row] as Float32Array));
  const likeliest = new Map<string, number>();
  for (const [row, [, { text }]] of pairs.entries())
    likeliest.set(text, Math.max(changes[row] as number, likeliest.get(text) ?? -Infinity));
  return pairs.map((pair, row) =>
    verdictOf(
      pair,
      logits[row] as Float32Array,
      (likeliest.get(pair[1].text) as number) - (changes[row] as number),
    ),
  );
}
