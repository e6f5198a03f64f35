import type { ModelName } from '../../src/models/catalog';

export type PublishedFile = 'tokenizer.json' | 'model.safetensors';

/** A model as its publisher released it on the Hugging Face hub. */
export interface Published {
  repository: string;
  publisher: string;
  revision: string;
  sha256: Record<PublishedFile, string>;
  layers: number;
  /** The row of the position table that the first token takes. */
  firstPosition: number;
  /** The first token's state or the mean state, as a unit vector, or a classifier's logit. */
  head: 'first' | 'mean' | 'logit';
}

export const PUBLISHED: Record<ModelName, Published> = {
  multilingual: {
    repository: 'ibm-granite/granite-embedding-107m-multilingual',
    publisher: 'IBM',
    revision: 'd6cffd338414d6a1c1f5decfad5fec62eebc90d5',
    sha256: {
      'tokenizer.json': '7fc9e475f2ac473f070052d92b0c46ec2b91d9cd672935feb6fd837a65d33f78',
      'model.safetensors': 'ae6f20cc5dc433041118c900b652d87532e1335dade78c37765f0b94d1161283',
    },
    layers: 6,
    firstPosition: 2,
    head: 'first',
  },
  english: {
    repository: 'sentence-transformers/all-MiniLM-L6-v2',
    publisher: 'the Sentence Transformers project',
    revision: '1110a243fdf4706b3f48f1d95db1a4f5529b4d41',
    sha256: {
      'tokenizer.json': 'be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037',
      'model.safetensors': '53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db',
    },
    layers: 6,
    firstPosition: 0,
    head: 'mean',
  },
  reranker: {
    repository: 'cross-encoder/ms-marco-MiniLM-L6-v2',
    publisher: 'the Sentence Transformers project',
    revision: '233902d25c440f23af6f7d6e94d2946bac0bee0a',
    sha256: {
      'tokenizer.json': 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66',
      'model.safetensors': '821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae',
    },
    layers: 6,
    firstPosition: 0,
    head: 'logit',
  },
};
