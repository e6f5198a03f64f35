import type { MEMORY_TYPES, SECTIONS } from '../../memory/record';
import { flags, relations, sections, tags, traits, types } from '../../models/layout.json';

type Tag = 'keep' | 'start' | 'name' | 'secret' | 'topic';
type Trait = 'wish' | 'private' | 'lasting' | 'todo' | 'due' | 'always' | 'here' | 'asked' | 'about';
type Flag = 'pretend' | 'forget' | 'erase' | 'nosave' | 'fix' | 'done' | 'accept' | 'tellsSecret' | 'chatter';
type Relation = 'same' | 'changed' | 'partly' | 'both';

/** training/data/README.md says what each means. */
export type Output = Tag | Trait | Flag | Relation | (typeof SECTIONS | typeof MEMORY_TYPES)[number];

const COLUMNS = new Map(
  [tags, sections, types, traits, flags, relations].flat().map((name, at) => [name, at]),
);

export const logitOf = (logits: Float32Array, output: Output): number =>
  logits[COLUMNS.get(output) as number] as number;
