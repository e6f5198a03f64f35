import { findDate } from '../../lang/dates';
import type { Span } from '../../lang/text';
import type { Candidate } from '../../memory/candidate';
import { MEMORY_TYPES, SECTIONS } from '../../memory/record';
import { readField } from '../exact/fields';
import type { Output } from './outputs';
import type { Name } from './subjects';
import type { Tagged } from './tagged';

/** Locking an ordinary fact costs a click, and leaving a private one open can't be taken back. */
const PRIVATE_FROM = -2.3;

/** Words as a candidate, with all that is known of them without the model. */
export function plainCandidate(message: string, span: Span, at: number): Candidate {
  const text = message.slice(...span);
  const [date, label] = [findDate(text, at), readField(text)];
  const known = { text, quote: text, span, ...(date && { date }), ...(label && { label }) };
  return { ...known, explicit: true, confidence: 1, type: 'context', stance: 'fact', entities: [] };
}

export interface Setting {
  tagged: Tagged;
  at: number;
  names: readonly Name[];
  /** What the chat was about before this message. */
  chatSubject: string | undefined;
}

/** The name in the words themselves, or else the last one before them, or else the first one after. */
function subjectOf([start, end]: Span, { names, chatSubject }: Setting): string | undefined {
  const inside = names.find(({ span }) => span[0] >= start && span[0] < end);
  const before = names.findLast(({ span }) => span[0] < start);
  return (inside ?? before)?.text ?? chatSubject ?? names[0]?.text;
}

/** What the model makes of a stretch of a message. */
export function describe(span: Span, setting: Setting): Candidate {
  const { tagged, at, names } = setting;
  const has = (trait: Output, floor = 0) => tagged.mean(trait, span) > floor;
  const section = tagged.likeliest(SECTIONS, span);
  const isIdentity = section === 'me' && has('lasting');
  const label = has('todo') ? 'todo' : has('due') ? 'deadline' : isIdentity ? 'identity' : undefined;
  const subject = has('about') ? subjectOf(span, setting) : undefined;
  const named = names.filter((name) => name.span[0] >= span[0] && name.span[0] < span[1]);
  return {
    ...plainCandidate(tagged.text, span, at),
    type: tagged.likeliest(MEMORY_TYPES, span),
    section,
    stance: has('wish') ? 'wish' : 'fact',
    entities: [...new Set(named.map(({ text }) => text))],
    ...(label && { label }),
    ...(subject && { subject }),
    ...(section === 'answer' && has('always') && { standing: true }),
    ...(has('lasting') && { lasting: true }),
    ...(has('private', PRIVATE_FROM) && { sensitive: true }),
  };
}
