/** A draft's vector lies near those of the memories that help it. A search is embedded as a draft. */
export type EmbeddingRole = 'memory' | 'draft';

/** What the judge reads of a turn. */
export interface TurnInput {
  /** What the chat has been so far, in a few words. */
  state: string;
  reply: string;
  message: string;
}

/** The judge's logits for a turn, in the order of src/models/layout.json. */
export interface TurnLogits {
  whole: Float32Array;
  /** The message's tokens, each with the offset at which it ends. */
  tokens: { end: number; logits: Float32Array }[];
}

/** Code that takes `Models | undefined` must work on keywords and patterns alone without them. */
export interface Models {
  /** Unit vectors, in the order of `texts`. */
  embed(role: EmbeddingRole, texts: readonly string[]): Promise<Float32Array[]>;
  tag(turns: readonly TurnInput[]): Promise<TurnLogits[]>;
  /** The judge's logits for each earlier statement and a later one. */
  relate(pairs: readonly (readonly [string, string])[]): Promise<Float32Array[]>;
}

export type ModelStatus = 'loading' | 'ready' | 'missing' | 'failed';
