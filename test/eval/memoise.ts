import type { Models, Space } from '../../src/models/models';

async function fill<Value>(
  known: Map<string, Value>,
  texts: readonly string[],
  compute: (texts: string[]) => Promise<Value[]>,
): Promise<Value[]> {
  const missing = [...new Set(texts)].filter((text) => !known.has(text));
  const values = missing.length > 0 ? await compute(missing) : [];
  for (const [index, text] of missing.entries()) known.set(text, values[index] as Value);
  return texts.map((text) => known.get(text) as Value);
}

/** The same models, computing nothing twice: one prompt meets dozens of stores. */
export function memoise(models: Models): Models {
  const vectors: Record<Space, Map<string, Float32Array>> = { multilingual: new Map(), english: new Map() };
  const logits = new Map<string, Map<string, number>>();
  return {
    embed: (space, texts) => fill(vectors[space], texts, (missing) => models.embed(space, missing)),
    rerank(query, passages) {
      const known = logits.get(query) ?? new Map<string, number>();
      logits.set(query, known);
      return fill(known, passages, (missing) => models.rerank(query, missing));
    },
  };
}
