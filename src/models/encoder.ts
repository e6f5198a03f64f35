import { PreTrainedModel, PretrainedConfig, Tensor } from '@huggingface/transformers';
import { type ModelName, WEIGHTS_NAME, WIDTH, weightsFile } from './catalog';
import { release } from './release';
import type { TokenTable } from './table';

/** Where the packed models lie, and how to run them there. */
export interface ModelSource {
  root: string;
  read(path: string): Promise<ArrayBuffer>;
  threads: number;
}

const integers = (values: readonly number[], dims = [values.length]) =>
  new Tensor('int32', Int32Array.from(values), dims);

/** One packed transformer. */
export class Encoder {
  private constructor(private readonly graph: PreTrainedModel) {}

  static async load(name: ModelName, source: ModelSource): Promise<Encoder> {
    const weights = await source.read(`${source.root}/${weightsFile(name)}`);
    const graph = await PreTrainedModel.from_pretrained(`${source.root}/${name}`, {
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
    return new Encoder(graph);
  }

  /**
   * The graph's outputs by name. Tokens go in end to end with no padding; only attention sees them as a
   * padded grid, which `grid` fills from the tokens and `cells` reads back.
   */
  async run(sequences: readonly number[][], table: TokenTable): Promise<Record<string, Tensor>> {
    const lengths = sequences.map(({ length }) => length);
    const longest = Math.max(...lengths);
    const grid = new Array<number>(sequences.length * longest).fill(0);
    const cells: number[] = [];
    const firsts: number[] = [];
    lengths.forEach((length, row) => {
      firsts.push(cells.length);
      for (let position = 0; position < length; position++) {
        grid[row * longest + position] = cells.length;
        cells.push(row * longest + position);
      }
    });
    return this.graph({
      embeddings: new Tensor('float32', await table.lookUp(sequences.flat()), [cells.length, WIDTH]),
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
