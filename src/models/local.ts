import type { Tensor } from '@huggingface/transformers';
import { EMBEDDED_TOKENS, type ModelName, VOCABULARY_FILE } from './catalog';
import { Encoder, type ModelSource } from './encoder';
import { memoryPrefix, replyTokens } from './layout.json';
import type { EmbeddingRole, Models, TurnInput, TurnLogits } from './models';
import { clip, groupBySize } from './slices';
import { TokenTable } from './table';
import { Tokenizer } from './tokenizer';
import { windowsOf } from './windows';

/** The runtime's heap never shrinks, so one run is kept small. Longer runs are no faster. */
const TOKENS_A_RUN = 384;
const STATE_TOKENS = 12;
const STATEMENT_TOKENS = 80;

interface Vocabulary {
  tokenizer: Tokenizer;
  table: TokenTable;
}

async function loadVocabulary({ root, read }: ModelSource): Promise<Vocabulary> {
  const readFile = (file: string) => read(`${root}/${file}`);
  const [text, table] = await Promise.all([readFile(VOCABULARY_FILE), TokenTable.open(readFile)]);
  const tokenizer = new Tokenizer(new TextDecoder().decode(text));
  if (tokenizer.size !== table.size) throw new Error("The models' vocabulary is damaged.");
  return { tokenizer, table };
}

/** Runs the models on the calling thread, loading each at its first use. A result never depends on its batch. */
export class LocalModels implements Models {
  private readonly encoders = new Map<ModelName, Promise<Encoder>>();
  private vocabulary: Promise<Vocabulary> | undefined;

  constructor(private readonly source: ModelSource) {}

  async load(name: ModelName): Promise<Vocabulary & { encoder: Encoder }> {
    const loading = this.encoders.get(name) ?? Encoder.load(name, this.source);
    this.encoders.set(name, loading);
    this.vocabulary ??= loadVocabulary(this.source);
    const [encoder, vocabulary] = await Promise.all([loading, this.vocabulary]);
    return { ...vocabulary, encoder };
  }

  async embed(role: EmbeddingRole, texts: readonly string[]): Promise<Float32Array[]> {
    const { tokenizer } = await this.load('embedder');
    const prefix = role === 'memory' ? memoryPrefix : '';
    const read = (text: string) => tokenizer.encode(prefix + clip(text)).slice(0, EMBEDDED_TOKENS);
    return this.infer(
      'embedder',
      texts.map((text) => tokenizer.sequence(read(text))),
    );
  }

  async tag(turns: readonly TurnInput[]): Promise<TurnLogits[]> {
    const { tokenizer } = await this.load('judge');
    const read = turns.map(({ state, reply, message }) => {
      const context = [
        tokenizer.encode(state).slice(0, STATE_TOKENS),
        tokenizer.encode(reply).slice(-replyTokens),
      ];
      return windowsOf(tokenizer.encode(message)).map((window) => ({
        ...window,
        ids: tokenizer.sequence(...context, window.tokens),
      }));
    });
    const sequences = read.flat().map(({ ids }) => ids);
    const rows = await this.infer('judge', sequences);
    let next = 0;
    return read.map((windows) =>
      windows
        .map(({ ids, tokens, from, to }): TurnLogits => {
          const whole = rows[next] as Float32Array;
          next += ids.length;
          const first = next - 1 - tokens.length;
          const tagged = tokens.map(({ end }, at) => ({ end, logits: rows[first + at] as Float32Array }));
          return { whole, tokens: tagged.slice(from, to) };
        })
        .reduce((sum, { whole, tokens }) => ({
          whole: sum.whole.map((logit, column) => Math.max(logit, whole[column] as number)),
          tokens: [...sum.tokens, ...tokens],
        })),
    );
  }

  async relate(pairs: readonly (readonly [string, string])[]): Promise<Float32Array[]> {
    const { tokenizer } = await this.load('judge');
    const read = (text: string) => tokenizer.encode(clip(text)).slice(0, STATEMENT_TOKENS);
    const sequences = pairs.map((pair) => tokenizer.sequence(...pair.map(read)));
    const rows = await this.infer('judge', sequences);
    return sequences.map(({ length }) => rows.splice(0, length)[0] as Float32Array);
  }

  /** The rows of the model's output: the embedder gives one for each sequence, and the judge for each token. */
  private async infer(name: ModelName, sequences: readonly number[][]): Promise<Float32Array[]> {
    const { encoder, table } = await this.load(name);
    const rows: Float32Array[] = [];
    for (const run of groupBySize(sequences, ({ length }) => length, TOKENS_A_RUN)) {
      const { data, dims } = (await encoder.run(run, table)).output as Tensor;
      const values = data as Float32Array;
      if (!values.every(Number.isFinite)) throw new Error(`The ${name} model's files are damaged.`);
      const width = dims[1] as number;
      for (let at = 0; at < values.length; at += width) rows.push(values.slice(at, at + width));
    }
    return rows;
  }
}
