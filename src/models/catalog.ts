import type { Space } from './models';

export const MODEL_NAMES = ['multilingual', 'english', 'reranker'] as const;
export type ModelName = (typeof MODEL_NAMES)[number];

/** Stored vectors carry these tags. Change one when its model's vectors change, and they are made again. */
export const MODEL_TAGS: Record<Space, string> = {
  multilingual: 'granite-embedding-107m-multilingual/1',
  english: 'all-MiniLM-L6-v2/1',
};

/** All three models have this many numbers to a token and to a vector. */
export const WIDTH = 384;

/** The start and end marks included. Later tokens are left unread. */
export const MAX_TOKENS = 128;

/** What a graph calls the file of its weights. */
export const WEIGHTS_NAME = 'model.onnx_data';

/** The files of one packed model, within its folder. */
export const MODEL_FILES = {
  graph: 'onnx/model.onnx',
  /** Inside the graph's file, the runtime would need room for three copies while it loads them. */
  weights: `onnx/${WEIGHTS_NAME}`,
  vocabulary: 'vocabulary.txt',
  scores: 'scores.bin',
} as const;

export const tableShardFile = (shard: number): string => `table/${shard}.bin`;
