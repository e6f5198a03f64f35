import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { CACHE } from '../../scripts/cache';
import { loadModels } from '../../scripts/models/node';
import { describe } from '../../src/judge/exact/describe';
import { createMemory } from '../../src/memory/candidate';
import { sourceKey } from '../../src/memory/keys';
import type { Memory } from '../../src/memory/record';
import { type Models, SPACES, spacesFor } from '../../src/models/models';
import { memoryTexts, SHORT_PAIRS, seededRandom } from './corpus';

const HISTORY_MS = 365 * 24 * 3600_000;
const MEMORIES_A_CHAT = 4;

let loading: Promise<Models> | undefined;
const made: Memory[] = [];

/** The shipped models on the native runtime. The first run embeds every text, and later runs read them back. */
export function cachedModels(): Promise<Models> {
  process.env.CLAUDE_MEM_THREADS ??= String(availableParallelism());
  loading ??= loadModels(join(CACHE, 'bench-vectors'));
  return loading;
}

/** Records as the extractor would make them, said at random times over the last year and stored now, so none is cold. */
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
    const memory = createMemory(describe(text, at), provenance, Date.now());
    // Some of the pairs are about health, and would wait for a click.
    made.push(made.length < SHORT_PAIRS.length ? { ...memory, delivery: 'relevant' } : memory);
  }
  return made.slice(0, size);
}

/** Puts memories and their vectors where a page of the extension in `folder` can fetch them. */
export async function writePart(folder: string, memories: Memory[]): Promise<void> {
  await mkdir(join(folder, 'part'), { recursive: true });
  await writeFile(join(folder, 'part', 'memories.json'), JSON.stringify(memories));
  for (const space of SPACES) {
    const texts = memories.map(({ text }) => text).filter((text) => spacesFor(text).includes(space));
    const vectors = await (await cachedModels()).embed(space, texts);
    await writeFile(
      join(folder, 'part', space),
      Buffer.concat(vectors.map(({ buffer }) => Buffer.from(buffer))),
    );
  }
}
