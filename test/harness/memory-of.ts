import type { Memory, Source } from '../../src/memory/record';

const SAID_AT = Date.UTC(2026, 0, 15, 12);

/** A checked, active memory with no source. Unless `fields` say otherwise, its id is its text and it was stored as said. */
export function memoryOf(text: string, fields: Partial<Memory> = {}): Memory {
  const { saidAt = SAID_AT, storedAt = saidAt } = fields;
  return {
    id: text,
    text,
    type: 'context',
    section: 'me',
    stance: 'fact',
    confidence: 0.9,
    entities: [],
    sources: [],
    delivery: 'relevant',
    state: 'active',
    replaces: [],
    conflicts: [],
    events: [],
    saidAt,
    storedAt,
    updatedAt: storedAt,
    ...fields,
  };
}

/** A whole message of the user's in a chat. */
export function sourceOf(quote: string, fields: Partial<Source> & Pick<Source, 'key'>): Source {
  return { span: [0, quote.length], quote, at: SAID_AT, origin: 'chat', speaker: 'user', ...fields };
}
