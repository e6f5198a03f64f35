import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CACHE } from '../../scripts/cache';
import { loadModels } from '../../scripts/models/node';
import { plainCandidate } from '../../src/judge/model/describe';
import { createMemory } from '../../src/memory/candidate';
import { fullText } from '../../src/memory/full-text';
import { sourceKey } from '../../src/memory/keys';
import type { Memory } from '../../src/memory/record';
import { VECTOR_TAG } from '../../src/models/catalog';
import type { Models } from '../../src/models/models';
import { memoryTexts, seededRandom } from './corpus';

const HISTORY_MS = 365 * 24 * 3600_000;
const MEMORIES_A_CHAT = 4;

let loading: Promise<Models> | undefined;
const made: Memory[] = [];

/** The shipped models on the native runtime. A text is embedded when a store first needs it, and read back after. */
export function cachedModels(): Promise<Models> {
  loading ??= loadModels(join(CACHE, 'bench-vectors', VECTOR_TAG));
  return loading;
}

/** Plain records, said at random times over the last year and stored now, so none is cold. */
export function memoriesOf(size: number): Memory[] {
  const random = seededRandom(size + 1_234_567);
  for (const text of memoryTexts(size).slice(made.length)) {
    const at = Date.now() - Math.floor(random() * HISTORY_MS);
    const chatId = `chat-${Math.floor(made.length / MEMORIES_A_CHAT)}`;
    const turn = 1 + (made.length % MEMORIES_A_CHAT);
    const provenance = {
      key: sourceKey(chatId, text),
      at,
      origin: 'chat',
      speaker: 'user',
      chatId,
      turn,
    } as const;
    // Without a section, the engine would have the judge read every one while it is being timed.
    const candidate = { ...plainCandidate(text, [0, text.length], at), section: 'me' } as const;
    made.push(createMemory(candidate, provenance, Date.now()));
  }
  return made.slice(0, size);
}

export async function vectorsOf(memories: Memory[]): Promise<Float32Array[]> {
  return (await cachedModels()).embed('memory', memories.map(fullText));
}

/** Puts memories and their vectors where a page of the extension in `folder` can fetch them. */
export async function writePart(folder: string, memories: Memory[]): Promise<void> {
  await mkdir(join(folder, 'part'), { recursive: true });
  await writeFile(join(folder, 'part', 'memories.json'), JSON.stringify(memories));
  const vectors = (await vectorsOf(memories)).map(({ buffer }) => Buffer.from(buffer));
  await writeFile(join(folder, 'part', 'vectors'), Buffer.concat(vectors));
}
