import type { Memory } from '../../../src/memory/record';
import { WIDTH } from '../../../src/models/catalog';

const read = (file: string) => fetch(`/part/${file}`, { cache: 'no-store' });

async function readVectors(): Promise<Float32Array[]> {
  const values = new Float32Array(await (await read('vectors')).arrayBuffer());
  return Array.from({ length: values.length / WIDTH }, (_, row) =>
    values.slice(row * WIDTH, (row + 1) * WIDTH),
  );
}

/** The part of a store that `writePart` last put in this extension's folder. */
export async function readPart(): Promise<{ memories: Memory[]; vectors: Float32Array[] }> {
  return { memories: await (await read('memories.json')).json(), vectors: await readVectors() };
}
