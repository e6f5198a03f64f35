import type { Memory } from '../../../src/memory/record';

export const NOW = new Date(2026, 11, 20, 12).getTime();

/** A plain active memory, whose id is its text unless given. */
export function memoryOf(text: string, fields: Partial<Memory> = {}): Memory {
  const saidAt = new Date(2026, 11, 3, 12).getTime();
  return {
    id: text,
    text,
    type: 'preference',
    stance: 'fact',
    confidence: 0.95,
    entities: [],
    sources: [],
    delivery: 'relevant',
    state: 'active',
    replaces: [],
    conflicts: [],
    events: [],
    saidAt,
    storedAt: NOW,
    updatedAt: NOW,
    ...fields,
  };
}

export const saidIn = (chatId: string, turn: number, speaker = 'user') => ({
  sources: [
    { key: `${chatId}-${turn}`, span: [0, 1], quote: '', at: NOW, origin: 'chat', speaker, chatId, turn },
  ],
});
