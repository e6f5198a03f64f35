import type { Span } from '../lang/text';
import type { Exchange, Memory, ReviewReason, Source, Statement } from './record';

/** A statement found in a message, not yet compared with what is stored. */
export interface Candidate extends Statement {
  span: Span;
  quote: string;
  /** The user asked for it to be remembered. */
  explicit: boolean;
  /** It reports work as finished, and is not kept if that closes a to-do. */
  isReport?: boolean;
  /** In a list, it would be an assistant's words around the memories. */
  chatter?: 'likely' | 'sure';
  /** Set when it must wait in the inbox. */
  review?: ReviewReason;
  exchange?: Exchange;
  /** The Claude extractor's view of how it bears on a stored memory. */
  relation?: { kind: 'same' | 'replaces'; memoryId: string };
}

/** Where a message came from. */
export type Provenance = Omit<Source, 'span' | 'quote'>;

/** What a memory says, without its sources and its life in the store. */
export function statementOf(memory: Memory): Statement {
  const { text, context, section, type, label, stance, confidence, subject, entities, date } = memory;
  const { standing, lasting, sensitive } = memory;
  return {
    text,
    context,
    section,
    type,
    label,
    stance,
    confidence,
    subject,
    entities,
    date,
    standing,
    lasting,
    sensitive,
  };
}

export function createMemory(candidate: Candidate, provenance: Provenance, now: number): Memory {
  const {
    span,
    quote,
    explicit: _explicit,
    isReport: _isReport,
    chatter: _chatter,
    relation: _relation,
    ...statement
  } = candidate;
  return {
    ...statement,
    id: crypto.randomUUID(),
    ...(provenance.projectId && { projectId: provenance.projectId }),
    sources: [{ ...provenance, span, quote }],
    delivery: candidate.sensitive ? 'ask' : 'relevant',
    state: candidate.review ? 'pending' : 'active',
    replaces: [],
    conflicts: [],
    events: [],
    saidAt: provenance.at,
    storedAt: now,
    updatedAt: now,
  };
}
