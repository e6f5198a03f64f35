import type { Tensor } from '@huggingface/transformers';
import type { ModelName } from './catalog';
import { Encoder, type ModelSource, type Sequence } from './encoder';
import type { Models, Space } from './models';

/** The runtime's heap never shrinks, so one run is kept small. Longer runs are no faster. */
const TOKENS_A_RUN = 512;

function* runsOf(sequences: readonly Sequence[]): Generator<Sequence[]> {
  let run: Sequence[] = [];
  let tokens = 0;
  for (const sequence of sequences) {
    const { length } = sequence.flat();
    if (tokens + length > TOKENS_A_RUN) {
      yield run;
      run = [];
      tokens = 0;
    }
    run.push(sequence);
    tokens += length;
  }
  if (run.length > 0) yield run;
}

/** Runs the models on the calling thread, loading each at its first use. A result never depends on its batch. */
export class LocalModels implements Models {
  private readonly encoders = new Map<ModelName, Promise<Encoder>>();

  constructor(private readonly source: ModelSource) {}

  load(name: ModelName): Promise<Encoder> {
    const encoder = this.encoders.get(name) ?? Encoder.load(name, this.source);
    this.encoders.set(name, encoder);
    return encoder;
  }

  embed(space: Space, texts: readonly string[]): Promise<Float32Array[]> {
    return this.infer(
      space,
      texts.map((text) => [text]),
    );
  }

  async rerank(query: string, passages: readonly string[]): Promise<number[]> {
    const pairs = passages.map((passage) => [query, passage]);
    return (await this.infer('reranker', pairs)).flatMap((logits) => [...logits]);
  }

  private async infer(name: ModelName, inputs: string[][]): Promise<Float32Array[]> {
    const encoder = await this.load(name);
    const rows: Float32Array[] = [];
    for (const run of runsOf(inputs.map((texts) => encoder.tokenise(...texts)))) {
      const values = ((await encoder.run(run)).output as Tensor).data as Float32Array;
      if (!values.every(Number.isFinite)) throw new Error(`The ${name} model's files are damaged.`);
      const width = values.length / run.length;
      rows.push(...run.map((_, row) => values.slice(row * width, (row + 1) * width)));
    }
    return rows;
  }
}
