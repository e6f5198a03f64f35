import { PreTrainedModel, PretrainedConfig, Tensor } from '@huggingface/transformers';
import { MAX_TOKENS, MODEL_FILES, type ModelName, tableShardFile, WEIGHTS_NAME, WIDTH } from './catalog';
import { release } from './release';
import { clip } from './slices';
import { TokenTable } from './table';
import { type Tokenizer, unigramTokenizer, wordPieceTokenizer } from './tokenizer';

/** Where the packed models lie, and how to run them there. */
export interface ModelSource {
  /** The folder that holds a folder for each model. */
  root: string;
  read(path: string): Promise<ArrayBuffer>;
  threads: number;
}

/** One or two texts as tokens; each part ends with the end mark. */
export type Sequence = readonly (readonly number[])[];

const integers = (values: readonly number[], dims = [values.length]) =>
  new Tensor('int32', Int32Array.from(values), dims);

/** One packed transformer. */
export class Encoder {
  private constructor(
    private readonly graph: PreTrainedModel,
    readonly table: TokenTable,
    private readonly tokenizer: Tokenizer,
  ) {}

  static async load(name: ModelName, source: ModelSource): Promise<Encoder> {
    const folder = `${source.root}/${name}`;
    const [graph, tokenizer] = await Promise.all([
      loadGraph(folder, source),
      loadTokenizer(name, folder, source),
    ]);
    const table = new TokenTable(tokenizer.size, (shard) =>
      source.read(`${folder}/${tableShardFile(shard)}`),
    );
    // A vocabulary that was cut short doesn't end where the table does.
    await table.lookUp([0, tokenizer.size - 1]);
    return new Encoder(graph, table, tokenizer);
  }

  /** A text, or a pair that shares the room: the first takes at most half. */
  tokenise(...texts: string[]): Sequence {
    const { start, end } = this.tokenizer;
    let room = MAX_TOKENS;
    return texts.map((text, part) => {
      const ids = this.tokenizer.encode(clip(text));
      if (part === 0) ids.unshift(start);
      const share = Math.floor(room / (texts.length - part));
      const kept = [...ids.slice(0, share - 1), end];
      room -= kept.length;
      return kept;
    });
  }

  /**
   * The graph's outputs by name. Tokens go in end to end with no padding; only attention sees them as a
   * padded grid, which `grid` fills from the tokens and `cells` reads back.
   */
  async run(sequences: readonly Sequence[]): Promise<Record<string, Tensor>> {
    const lengths = sequences.map((sequence) => sequence.flat().length);
    const longest = Math.max(...lengths);
    const grid = new Array<number>(sequences.length * longest).fill(0);
    const cells: number[] = [];
    const positions: number[] = [];
    const firsts: number[] = [];
    lengths.forEach((length, row) => {
      firsts.push(cells.length);
      for (let position = 0; position < length; position++) {
        grid[row * longest + position] = cells.length;
        cells.push(row * longest + position);
        positions.push(position);
      }
    });
    const segments = sequences.flatMap((parts) => parts.flatMap((ids, part) => ids.map(() => part)));
    return this.graph({
      embeddings: new Tensor('float32', await this.table.lookUp(sequences.flat(2)), [cells.length, WIDTH]),
      positions: integers(positions),
      segments: integers(segments),
      lengths: integers(lengths),
      firsts: integers(firsts),
      grid: integers(grid, [sequences.length, longest]),
      cells: integers(cells),
    });
  }

  async dispose(): Promise<void> {
    await this.graph.dispose();
  }
}

async function loadGraph(folder: string, source: ModelSource): Promise<PreTrainedModel> {
  const weights = await source.read(`${folder}/${MODEL_FILES.weights}`);
  const graph = await PreTrainedModel.from_pretrained(folder, {
    config: new PretrainedConfig({ model_type: 'custom' }),
    dtype: 'fp32',
    local_files_only: true,
    session_options: {
      // The graph is written fused; searching it for more would double the load.
      graphOptimizationLevel: 'disabled',
      intraOpNumThreads: source.threads,
      externalData: [{ path: WEIGHTS_NAME, data: new Uint8Array(weights) }],
    },
  });
  // The runtime has its copy.
  release(weights);
  return graph;
}

async function loadTokenizer(name: ModelName, folder: string, source: ModelSource): Promise<Tokenizer> {
  const vocabulary = new TextDecoder().decode(await source.read(`${folder}/${MODEL_FILES.vocabulary}`));
  if (name !== 'multilingual') return wordPieceTokenizer(vocabulary);
  return unigramTokenizer(vocabulary, new Float32Array(await source.read(`${folder}/${MODEL_FILES.scores}`)));
}
