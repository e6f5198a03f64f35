import { contentWords } from '../lang/words';
import type { Memory } from '../memory/record';
import { SPACES } from '../models/models';
import type { Directions } from './head';
import { dot } from './linear';
import type { MemoryIndex } from './memory-index';
import { topicsAt } from './memory-topics';
import type { Reading } from './reading';
import { byEntity, type Context, gather, timeFit } from './routes';

/** What each route says of one memory for one part of a draft. All but `meaning` run from 0 to about 1. */
export interface Evidence {
  slot: number;
  memory: Memory;
  reading: Reading;
  /** The centred cosine. Absent when either side has no vector yet. */
  meaning: number | undefined;
  topic: number;
  keyword: number;
  time: number;
  /** The entity that it shares with the draft's best match. */
  entity?: string;
  /** It is about what the draft or its chat is about. */
  onSubject: boolean;
}

/** The mean cosine over the spaces that both have. */
export function meaningAt(index: MemoryIndex, slot: number, directions: Directions): number | undefined {
  let sum = 0;
  let count = 0;
  for (const space of SPACES) {
    const direction = directions[space];
    if (!direction || !index.vectors[space].has(slot)) continue;
    sum += index.vectors[space].cosine(slot, direction);
    count++;
  }
  return count > 0 ? sum / count : undefined;
}

/** The evidence for one part of a draft. */
export class Inquiry {
  private readonly keywordScores: Float32Array;
  /** A long prompt shares a few words with something in any store, so each of its words counts for less. */
  private readonly keywordScale: number;
  private readonly probes: Directions = {};

  constructor(
    private readonly context: Context,
    readonly reading: Reading,
  ) {
    const { keywords, vectors } = context.index;
    this.keywordScores = keywords.score([...reading.terms, ...reading.translated]);
    this.keywordScale = 1 / Math.sqrt(reading.terms.reduce((sum, term) => sum + keywords.rarity(term), 1));
    for (const space of SPACES) {
      const direction = reading.directions[space];
      if (direction) this.probes[space] = vectors[space].withoutCommonGround(direction);
    }
  }

  /** Of every memory that a route brings. */
  gather(): Evidence[] {
    return [...gather(this.context, this.reading, this.keywordScores)].map((slot) => this.weigh(slot));
  }

  /** Of the memories one hop from `memory`, through an entity that the draft doesn't name itself. */
  hopFrom(memory: Memory): Evidence[] {
    const { terms } = this.reading;
    return memory.entities
      .filter((entity) => !contentWords(entity).every((term) => terms.includes(term)))
      .flatMap((entity) => byEntity(this.context, entity).map((slot) => ({ ...this.weigh(slot), entity })))
      .filter((evidence) => evidence.memory !== memory);
  }

  private weigh(slot: number): Evidence {
    const { index, question, subjects } = this.context;
    const memory = index.at(slot) as Memory;
    return {
      slot,
      memory,
      reading: this.reading,
      meaning: meaningAt(index, slot, this.probes),
      topic: Math.sqrt(dot(this.reading.topics, topicsAt(index, slot))),
      keyword: (this.keywordScores[slot] as number) * this.keywordScale,
      time: timeFit(memory, question),
      onSubject: memory.subject !== undefined && subjects.includes(memory.subject),
    };
  }
}
