import { findDate } from '../lang/dates';
import { findEntities } from '../lang/entities';
import { languageOf, type Span } from '../lang/text';
import type { Candidate } from '../memory/candidate';
import type { MemoryType } from '../memory/record';
import { TRAITS } from './cues';
import { readField } from './fields';
import { isStanding } from './instructions';

const says = (trait: keyof typeof TRAITS, text: string): boolean => TRAITS[trait].anywhere.test(text);

/** How far into a statement a relative or colleague may stand and still be what it is about. */
const TOPIC_LENGTH = { en: 32, zh: 8 };
const CLAUSE_MARK = /[,，;；](?!\d)/;

export function isAboutSomeone(text: string): boolean {
  const opening = text.slice(0, TOPIC_LENGTH[languageOf(text)]);
  return !TRAITS.ownAct.opening.test(text) && (says('family', opening) || says('colleague', opening));
}

function typeOf(text: string): MemoryType {
  if (says('decision', text)) return 'decision';
  if (isAboutSomeone(text)) return 'entity';
  return says('preference', text) || isStanding(text) ? 'preference' : 'context';
}

function labelOf(text: string): string | undefined {
  if (says('identity', text) && !isAboutSomeone(text)) return 'identity';
  if (says('todo', text)) return 'todo';
  if (says('deadline', text)) return 'deadline';
  const field = readField(text);
  return field && !field.passing && !isAboutSomeone(text) ? field.name : undefined;
}

/** A wish must govern the statement: "at most 500k, as I hope to save" is a fact. */
function isWish(text: string): boolean {
  const [firstClause = ''] = text.split(CLAUSE_MARK, 1);
  return says('wish', firstClause) && !isStanding(text);
}

/** What a text says, for words that are kept as they are. `at` is when they were said. */
export function describe(text: string, at: number): Candidate {
  const label = labelOf(text);
  const date = findDate(text, at);
  return {
    text,
    quote: text,
    span: [0, text.length],
    explicit: true,
    confidence: 1,
    type: typeOf(text),
    stance: isWish(text) ? 'wish' : 'fact',
    entities: findEntities(text),
    ...(label && { label }),
    ...(date && { date }),
    ...(isStanding(text) && !isAboutSomeone(text) && { standing: true }),
    ...(says('lasting', text) && { lasting: true }),
    ...(says('sensitive', text) && { sensitive: true }),
  };
}

export function describeSpan(message: string, span: Span, at: number): Candidate {
  return { ...describe(message.slice(...span), at), span };
}
