import type { Span } from '../../lang/text';
import type { Candidate } from '../../memory/candidate';
import type { ReviewReason } from '../../memory/record';
import { MAX_CONFIDENCE, NEAR_MISS } from '../exact/confidence';
import { learnFrom } from '../exact/corrections';
import { pasteOf } from '../exact/pastes';
import { lastQuestionIn } from '../exact/sentences';
import type { ReadOptions, Turn } from '../judge';
import { chanceOf } from './chance';
import { describe, type Setting } from './describe';

/** So many are stored from one message, and as many more may wait for review. */
const MAX_AUTOMATIC = 6;
/** From this chance that the user is pretending, what they say waits for review. */
const MAYBE_PRETENDING = 0.15;

function toCandidate(found: Span, turn: Turn, setting: Setting, options: ReadOptions): Candidate[] {
  const { tagged } = setting;
  const words = turn.text.slice(...found);
  const chance = Math.min(MAX_CONFIDENCE, chanceOf(tagged.mean('keep', found)));
  const { text, confidence } = learnFrom(options.examples)(words, chance);
  const isPasted = pasteOf(found, turn.pasted) !== undefined;
  if (confidence === 0 || confidence < options.minConfidence - (isPasted ? 0 : NEAR_MISS)) return [];

  const start = found[0] + words.indexOf(text);
  const described = describe([start, start + text.length], setting);
  const context = tagged.mean('asked', found) > 0 ? lastQuestionIn(turn.previousReply) : undefined;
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
