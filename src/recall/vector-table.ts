import { WIDTH } from '../models/catalog';
import { dot } from '../util/dot';
import { nearestSlots, SIGN_WORDS } from './signs';

const INT8_MAX = 127;
const ROUNDING = INT8_MAX + 0.5;
const FIRST_CAPACITY = 64;
const GROWTH = 1.5;

/** A vector as it is stored: its largest number fills an int8. */
export function quantise(vector: Float32Array): Int8Array {
  let peak = Number.MIN_VALUE;
  for (const value of vector) peak = Math.max(peak, Math.abs(value));
  const levels = new Int8Array(vector.length);
  for (let i = 0; i < levels.length; i++) levels[i] = Math.round(((vector[i] as number) / peak) * INT8_MAX);
  return levels;
}

/**
 * Vectors by slot, as int8 with a scale each. A large table is scanned by its signs alone, an eighth of the
 * data, and only the shortlist is scored exactly. Signs tell vectors apart only if these are centred.
 */
export class VectorTable {
  private values = new Int8Array(0);
  private signs = new Int32Array(0);
  /** What brings a slot's values to unit length. 0 marks an empty slot. */
  private scales = new Float32Array(0);
  private end = 0;

  has(slot: number): boolean {
    return Boolean(this.scales[slot]);
  }

  set(slot: number, vector: Float32Array | Int8Array): void {
    const length = Math.sqrt(dot(vector, vector));
    this.clear(slot);
    if (!(length > 0)) return;
    this.reserve(slot + 1);
    this.end = Math.max(this.end, slot + 1);
    let largest = 0;
    for (let i = 0; i < WIDTH; i++) {
      const size = Math.abs(vector[i] as number);
      if (size > largest) largest = size;
    }
    const { values, signs } = this;
    const factor = INT8_MAX / largest;
    for (let word = 0; word < SIGN_WORDS; word++) {
      let bits = 0;
      for (let bit = 0; bit < 32; bit++) {
        const value = vector[word * 32 + bit] as number;
        // Truncation rounds a positive number down, and is much faster than `Math.floor`.
        values[slot * WIDTH + word * 32 + bit] = ((value * factor + ROUNDING) | 0) - INT8_MAX;
        bits |= +(value > 0) << bit;
      }
      signs[slot * SIGN_WORDS + word] = bits;
    }
    this.scales[slot] = largest / INT8_MAX / length;
  }

  clear(slot: number): void {
    if (!this.has(slot)) return;
    this.values.fill(0, slot * WIDTH, (slot + 1) * WIDTH);
    this.signs.fill(0, slot * SIGN_WORDS, (slot + 1) * SIGN_WORDS);
    this.scales[slot] = 0;
  }

  /** At unit length, to within rounding. */
  get(slot: number): Float32Array | undefined {
    const scale = this.scales[slot];
    return scale
      ? Float32Array.from(this.values.subarray(slot * WIDTH, (slot + 1) * WIDTH), (level) => level * scale)
      : undefined;
  }

  /** For a probe of unit length. 0 for an empty slot. */
  cosine(slot: number, probe: Float32Array): number {
    const scale = this.scales[slot];
    if (!scale) return 0;
    const { values } = this;
    const start = slot * WIDTH;
    let sum = 0;
    for (let i = 0; i < WIDTH; i++) sum += (values[start + i] as number) * (probe[i] as number);
    return sum * scale;
  }

  /** The accepted slots with the largest cosines, best first. */
  nearest(probe: Float32Array, limit: number, accept: (slot: number) => boolean): number[] {
    const isCandidate = (slot: number) => this.has(slot) && accept(slot);
    return nearestSlots(this.signs, this.end, probe, limit, isCandidate, (slot) => this.cosine(slot, probe));
  }

  /** Makes room for this many slots. Room that is never written takes no memory. */
  reserve(slots: number): void {
    if (slots <= this.scales.length) return;
    const capacity = Math.max(FIRST_CAPACITY, Math.ceil(slots * GROWTH));
    const { values, signs, scales } = this;
    this.values = new Int8Array(capacity * WIDTH);
    this.signs = new Int32Array(capacity * SIGN_WORDS);
    this.scales = new Float32Array(capacity);
    this.values.set(values);
    this.signs.set(signs);
    this.scales.set(scales);
  }
}
