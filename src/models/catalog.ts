/** Two adaptations of one base. They share its tokenizer and its token table. */
export const MODEL_NAMES = ['embedder', 'judge'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

/** Stored vectors carry this tag, and are made again when it changes. It ends with the adapter's hash. */
export const VECTOR_TAG = 'granite-embedding-97m-multilingual-r2/482dea34';

/** The numbers to a token, and to a vector. */
export const WIDTH = 384;

/** The embedder leaves a text's later tokens unread. */
export const EMBEDDED_TOKENS = 126;

/** The longest input to either model, with its marks. */
export const MAX_TOKENS = 256;

/** What a graph calls the file of its weights. */
export const WEIGHTS_NAME = 'model.onnx_data';

export const graphFile = (model: ModelName): string => `${model}/onnx/model.onnx`;
/** Inside the graph's file, the runtime would need room for three copies while it loads them. */
export const weightsFile = (model: ModelName): string => `${model}/onnx/${WEIGHTS_NAME}`;
export const VOCABULARY_FILE = 'vocabulary.txt';
export const TABLE_ROWS_FILE = 'table/rows.bin';
export const tableShardFile = (shard: number): string => `table/${shard}.bin`;
