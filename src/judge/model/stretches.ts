import { countTokens, type Span } from '../../lang/text';
import type { Candidate } from '../../memory/candidate';
import type { ReviewReason } from '../../memory/record';
import { SECTIONS } from '../../memory/record';
import { MAX_CONFIDENCE, NEAR_MISS } from '../exact/confidence';
import { learnFrom } from '../exact/corrections';
import { pasteOf } from '../exact/pastes';
import { isQuestion, splitSentences } from '../exact/sentences';
import type { ReadOptions, Turn } from '../judge';
import { chanceOf } from './chance';
import { describe, type Setting } from './describe';

/** A token with a lower logit ends a stretch. */
const KEEP_FROM = -0.7;
/** Puts the default setting where about as much is missed as would be junk. */
const CALIBRATION = 0;
const MAX_LENGTH = 400;
const MAX_QUESTION_LENGTH = 200;
/** So many are stored from one message, and as many more may wait for review. */
const MAX_AUTOMATIC = 6;
/** From this chance that the user is pretending, what they say waits for review. */
const MAYBE_PRETENDING = 0.25;

const BRACKETS = /^[\s(（.。!！]+|[\s(（]+$/g;

export function stretchesIn({ tagged }: Setting): Span[] {
  const X = (globalThis as any).X ?? {};
  const { text } = tagged;
  let runs: any[] = tagged.runs('keep', X.floor ?? KEEP_FROM, 'start');
  const tok = (a: number, b: number) => countTokens(text.slice(a, b).trim());
  const B = /[,.;!?，。；！？\n](?!\d)|(?<=\p{Script=Han}) /gu;
  const cuts = [-1, ...[...text.matchAll(B)].map((m) => m.index), text.length];
  runs = runs.filter((r) => tagged.mean('keep', r) > (X.min ?? -9));
  if (X.snap)
    runs = runs.map(([a, b]) => {
      const e = cuts.find((c) => c >= b) as number;
      return [a, tok(b, e) <= X.snap ? e : b];
    });
  const out: any[] = [];
  for (const r of runs) {
    const l = out.at(-1);
    const gap = l ? text.slice(l[1], Math.max(l[1], r[0])) : '';
    const same = l && tagged.likeliest(SECTIONS, l) === tagged.likeliest(SECTIONS, r);
    const weak = l && Math.min(tagged.mean('keep', l), tagged.mean('keep', r)) < (X.weak ?? -9);
    if (
      l &&
      (r[0] < l[1] ||
        (X.gap &&
          !/[.。?？\n]/.test(gap) &&
          countTokens(gap.trim()) <= X.gap &&
          (weak || (X.any && tagged.opening(r) < X.any)) &&
          tok(l[0], r[1]) <= (X.max ?? 30)))
    )
      l[1] = r[1];
    else out.push([...r]);
  }
  return out
    .filter((r) => tagged.mean('asked', r) > 0 || tok(r[0], r[1]) >= (X.len ?? 0))
    .flatMap(([start, end]) => {
      const run = tagged.text.slice(start, end);
      const words = run.replace(BRACKETS, '');
      const from = start + run.indexOf(words);
      return /[\p{L}\p{N}]/u.test(words) && words.length <= MAX_LENGTH
        ? [[from, from + words.length] as const]
        : [];
    });
}

/** The last question of Claude's reply. */
function questionIn(reply = ''): string | undefined {
  const question = splitSentences(reply.replaceAll('**', '')).findLast(({ text }) => isQuestion(text));
  return question?.text.slice(-MAX_QUESTION_LENGTH);
}

function toCandidate(found: Span, turn: Turn, setting: Setting, options: ReadOptions): Candidate[] {
  const { tagged } = setting;
  const words = turn.text.slice(...found);
  const chance = Math.min(
    MAX_CONFIDENCE,
    chanceOf(tagged.mean('keep', found) + ((globalThis as any).X?.cal ?? 0)),
  );
  const { text, confidence } = learnFrom(options.examples)(words, chance);
  const isPasted = pasteOf(found, turn.pasted) !== undefined;
  if (confidence === 0 || confidence < options.minConfidence - (isPasted ? 0 : NEAR_MISS)) return [];

  const start = found[0] + words.indexOf(text);
  const described = describe([start, start + text.length], setting);
  const context = tagged.mean('asked', found) > 0 ? questionIn(turn.previousReply) : undefined;
  const reasons: Partial<Record<ReviewReason, boolean>> = {
    pasted: isPasted,
    'chat-instruction': described.section === 'answer' && tagged.mean('here', found) > 0,
    unsure: confidence < options.minConfidence || tagged.flag('pretend') >= MAYBE_PRETENDING,
  };
  const review = (Object.keys(reasons) as ReviewReason[]).find((reason) => reasons[reason]);
  const rounded = Math.round(confidence * 100) / 100;
  return [
    {
      ...described,
      explicit: false,
      confidence: rounded,
      ...(context && { context }),
      ...(review && { review }),
    },
  ];
}

/** The few of a message's stretches that are worth keeping or showing, in the order in which they were said. */
export function selectCandidates(
  spans: Span[],
  turn: Turn,
  setting: Setting,
  options: ReadOptions,
): Candidate[] {
  const ranked = spans
    .flatMap((span) => toCandidate(span, turn, setting, options))
    .sort((a, b) => b.confidence - a.confidence);
  const sure = ranked.filter(({ review }) => !review);
  const overflow = sure
    .splice(MAX_AUTOMATIC)
    .map((candidate): Candidate => ({ ...candidate, review: 'unsure' }));
  const waiting = [...overflow, ...ranked.filter(({ review }) => review)];
  return [...sure, ...waiting.slice(0, MAX_AUTOMATIC)].sort((a, b) => a.span[0] - b.span[0]);
}
