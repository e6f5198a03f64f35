import type { EmbeddingRole, Models } from '../../src/models/models';

/** The same models, embedding nothing twice: one prompt meets dozens of stores. */
export function memoise(models: Models): Models {
  const vectors: Record<EmbeddingRole, Map<string, Float32Array>> = { memory: new Map(), draft: new Map() };
  return {
    async embed(role, texts) {
      const known = vectors[role];
      const missing = [...new Set(texts)].filter((text) => !known.has(text));
      const fresh = missing.length > 0 ? await models.embed(role, missing) : [];
      for (const [index, text] of missing.entries()) known.set(text, fresh[index] as Float32Array);
      return texts.map((text) => known.get(text) as Float32Array);
    },
    tag: (turns) => models.tag(turns),
    relate: (pairs) => models.relate(pairs),
  };
}
