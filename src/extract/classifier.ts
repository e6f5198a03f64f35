import type { Models } from '../models/models';
import { TRAITS } from './cues';
import trained from './extract.weights.json';
import { featuresOf, forEmbedding } from './features';
import { readField } from './fields';
import { affine, SCALE, sigmoid, type Weights } from './network';
import type { PlacedPassage } from './reading';

const weights: Weights = trained;
const WORDS = new Map(Object.entries(weights.words));

/** Outside this range of logits the words decide alone, which spares an import most of its embedding. */
const DOUBTFUL = { from: -2, to: 3 };
/** The two views are of about equal worth, and their faults differ. */
const MEANING_SHARE = 0.5;
/** Chosen on the evaluation sets: a passage that has got past the guards is likelier to last. */
const PRIOR = 0.5;
/** With no second view, a doubtful passage must be likelier before it is stored. */
const CAUTION_WITHOUT_MODELS = 0.7;
/** What a fixed form such as "My X is Y" earns whatever its words: a chance of 0.95. */
const FORM_LOGIT = 3;

/** No wording is so sure that its circumstances can't outweigh it. */
const MAX_LOGIT = 4;

const wordLogit = (text: string): number =>
  featuresOf(text).reduce((sum, [name, value]) => sum + (WORDS.get(name) ?? 0) * value, 0) / SCALE;

function meaningLogit(vector: Float32Array): number {
  const hidden = weights.hidden.map((row) => Math.max(0, affine(row, vector) / SCALE));
  return affine(weights.output, hidden) / SCALE;
}

function statesTaste(text: string): boolean {
  const opening = TRAITS.taste.opening.exec(text)?.[0];
  return opening !== undefined && !TRAITS.passingObject.opening.test(text.slice(opening.length).trimStart());
}

function hasFixedForm({ reach, head, prose }: PlacedPassage): boolean {
  if (reach || TRAITS.correction.anywhere.test(prose)) return true;
  return statesTaste(head) || readField(head)?.passing === false;
}

interface Verdict {
  text: string;
  logit: number;
  bias: number;
  isSettled: boolean;
}

/** A long tail can drown a plain opening, so the likelier of the two wordings speaks for a passage. */
function judgeByWords(passage: PlacedPassage): Verdict {
  const { prose, head, bias } = passage;
  const whole = wordLogit(prose);
  const opening = prose.length > head.length + 1 ? wordLogit(head) : whole;
  const text = opening > whole ? head : prose;
  const logit = Math.max(whole, opening) + PRIOR;
  if (hasFixedForm(passage)) return { text, logit: Math.max(logit, FORM_LOGIT), bias, isSettled: true };
  return { text, logit, bias, isSettled: logit + bias < DOUBTFUL.from || logit + bias > DOUBTFUL.to };
}

/** For each passage, the chance that it states something that lasts. Without models, its words decide. */
export async function judge(
  passages: readonly PlacedPassage[],
  models: Models | undefined,
): Promise<number[]> {
  const verdicts = passages.map(judgeByWords);
  const doubtful = verdicts.filter(({ isSettled }) => !isSettled);
  if (!models) {
    for (const verdict of doubtful) verdict.logit -= CAUTION_WITHOUT_MODELS;
  } else if (doubtful.length > 0) {
    const vectors = await models.embed(
      'multilingual',
      doubtful.map(({ text }) => forEmbedding(text)),
    );
    for (const [index, verdict] of doubtful.entries()) {
      verdict.logit += MEANING_SHARE * (meaningLogit(vectors[index] as Float32Array) + PRIOR - verdict.logit);
    }
  }
  return verdicts.map(({ logit, bias }) => sigmoid(Math.min(logit, MAX_LOGIT) + bias));
}
