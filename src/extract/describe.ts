import { findDate } from '../lang/dates';
import { findEntities } from '../lang/entities';
import type { Span } from '../lang/text';
import type { Candidate } from '../memory/candidate';
import type { MemoryType } from '../memory/record';
import { CLAUSES, TRAITS } from './cues';
import { readField } from './fields';

const says = (trait: keyof typeof TRAITS, text: string): boolean => TRAITS[trait].anywhere.test(text);

/** How far into a statement a relative or colleague must stand to be what it is about. */
const TOPIC_LENGTH = { latin: 32, han: 8 };

function isAboutSomeone(text: string): boolean {
  const opening = text.slice(0, /^[ -~]{4}/.test(text) ? TOPIC_LENGTH.latin : TOPIC_LENGTH.han);
  const isOwnAct = /^(?:i|we) (?!have|report|work with)|^我们?(?:不|很|喜欢|是)/i.test(text);
  return !isOwnAct && (says('family', opening) || says('colleague', opening));
}

function typeOf(text: string): MemoryType {
  if (says('decision', text)) return 'decision';
  if (says('identity', text) && !says('preference', text)) return 'context';
  if (isAboutSomeone(text)) return 'entity';
  return says('preference', text) || isStanding(text) ? 'preference' : 'context';
}

function labelOf(text: string): string | undefined {
  if (says('identity', text) && !isAboutSomeone(text.replace(/^(?:i'?m|i am|as|我是|作为).*/is, '')))
    return 'identity';
  if (says('deadline', text)) return 'deadline';
  if (says('todo', text)) return 'todo';
  const field = readField(text);
  return field && !field.passing ? field.name : undefined;
}

/** It tells Claude how to answer, and names no topic. */
function isStanding(text: string): boolean {
  if (!says('manner', text) || says('topical', text) || isAboutSomeone(text)) return false;
  const instructs = CLAUSES.command.opening.test(text) || CLAUSES.asking.opening.test(text);
  return (
    instructs ||
    says('always', text) ||
    says('fromNow', text) ||
    says('preference', text) ||
    /^call me|叫我/i.test(text)
  );
}

/** A wish must govern the statement: "at most 500k, as I hope to save" is a fact. */
function isWish(text: string): boolean {
  const [firstClause = ''] = text.split(/[,，;；](?!\d)/, 1);
  return says('wish', firstClause) && !says('manner', text);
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
    ...(isStanding(text) && { standing: true }),
    ...(says('lasting', text) && { lasting: true }),
    ...(says('sensitive', text) && { sensitive: true }),
  };
}

export function describeSpan(message: string, span: Span, at: number): Candidate {
  return { ...describe(message.slice(...span), at), span };
}
