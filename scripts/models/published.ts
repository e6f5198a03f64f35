import base from '../../training/base.json';

export type PublishedFile = 'tokenizer.json' | 'model.safetensors';

/** A model as its publisher released it on the Hugging Face hub. */
export interface Published {
  repository: string;
  publisher: string;
  revision: string;
  sha256: Record<PublishedFile, string>;
}

/** The model that both adapters were trained on. */
export const BASE = base satisfies Published;
