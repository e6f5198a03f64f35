import { createHash } from 'node:crypto';
import { appendFileSync, closeSync, fstatSync, mkdirSync, openSync, readSync } from 'node:fs';
import { join } from 'node:path';
import { WIDTH } from '../../src/models/catalog';
import type { Models } from '../../src/models/models';

const KEY_BYTES = 16;
/** Results are written this often, so that a run which is stopped keeps its work. */
const RESULTS_A_WRITE = 256;

const keyOf = (input: string) => createHash('sha256').update(input).digest().toString('hex', 0, KEY_BYTES);

/** Records of a key and `width` floats. Each write appends whole records, so processes can share the file. */
class ResultFile {
  private readonly results = new Map<string, Float32Array>();
  private readonly recordBytes: number;
  private bytesRead = 0;

  constructor(
    private readonly path: string,
    private readonly width: number,
  ) {
    this.recordBytes = KEY_BYTES + width * Float32Array.BYTES_PER_ELEMENT;
  }

  async get(
    inputs: readonly string[],
    context: string,
    compute: (inputs: string[]) => Promise<Float32Array[]>,
  ): Promise<Float32Array[]> {
    const key = (input: string) => keyOf(`${context}\0${input}`);
    this.catchUp();
    const missing = [...new Set(inputs)].filter((input) => !this.results.has(key(input)));
    for (let start = 0; start < missing.length; start += RESULTS_A_WRITE) {
      const slice = missing.slice(start, start + RESULTS_A_WRITE);
      const records = (await compute(slice)).flatMap((result, index) => [
        Buffer.from(key(slice[index] as string), 'hex'),
        Buffer.from(result.buffer, result.byteOffset, result.byteLength),
      ]);
      appendFileSync(this.path, Buffer.concat(records));
    }
    this.catchUp();
    return inputs.map((input) => (this.results.get(key(input)) as Float32Array).slice());
  }

  private catchUp(): void {
    const file = openSync(this.path, 'a+');
    const count = Math.floor((fstatSync(file).size - this.bytesRead) / this.recordBytes);
    const fresh = Buffer.alloc(count * this.recordBytes);
    this.bytesRead += readSync(file, fresh, 0, fresh.length, this.bytesRead);
    closeSync(file);
    for (let offset = 0; offset < fresh.length; offset += this.recordBytes) {
      const key = fresh.toString('hex', offset, offset + KEY_BYTES);
      this.results.set(key, new Float32Array(fresh.buffer, offset + KEY_BYTES, this.width));
    }
  }
}

/** Vectors are kept in `folder`, and never computed twice. */
export function withResultCache(models: Models, folder: string): Models {
  mkdirSync(folder, { recursive: true });
  const vectors = new ResultFile(join(folder, 'vectors'), WIDTH);
  return {
    embed: (role, texts) => vectors.get(texts, role, (missing) => models.embed(role, missing)),
    tag: (turns) => models.tag(turns),
    relate: (pairs) => models.relate(pairs),
  };
}
