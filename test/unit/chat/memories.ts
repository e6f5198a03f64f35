import type { Memory } from '../../../src/memory/record';
import { memoryOf, sourceOf } from '../../harness/memory-of';

export const NOW = new Date(2026, 11, 20, 12).getTime();

/** Said on 2026-12-03 and stored just now, so that its line is the same everywhere and it isn't cold. */
export const preference = (text: string, fields: Partial<Memory> = {}): Memory =>
  memoryOf(text, {
    type: 'preference',
    confidence: 0.95,
    saidAt: new Date(2026, 11, 3, 12).getTime(),
    storedAt: NOW,
    ...fields,
  });

export const saidIn = (chatId: string, turn: number, speaker = 'user') => ({
  sources: [sourceOf('', { key: `${chatId}-${turn}`, at: NOW, speaker, chatId, turn })],
});
