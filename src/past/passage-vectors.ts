import { WIDTH } from '../models/catalog';
import { nearestSlots, SIGN_WORDS } from '../recall/signs';

/** Each number takes four bits, the highest of which is its sign. */
export const PACKED_BYTES = WIDTH / 2;
/** The level that stands for zero lies between two, so no packed vector is all zeros. */
const MIDDLE = 7.5;
const GROWTH = 1.5;

export function pack(vector: Float32Array): Uint8Array {
  const peak = Math.max(Number.MIN_VALUE, ...vector.map(Math.abs));
  const levelAt = (at: number) => Math.round(((vector[at] as number) / peak + 1) * MIDDLE);
  return Uint8Array.from({ length: PACKED_BYTES }, (_, at) => levelAt(2 * at) | (levelAt(2 * at + 1) << 4));
}

/**
 * Packed vectors by slot. It holds only their signs, and reads the rest where it was loaded: a copy would leave as
 * much again for the browser to collect.
 */
export class PassageVectors {
  private signs = new Int32Array(0);
  private end = 0;

  constructor(private readonly packedAt: (slot: number) => Uint8Array | undefined) {}

  /** Call when a slot has been given a vector. */
  add(slot: number, packed: Uint8Array): void {
    this.reserve(slot + 1);
    this.end = Math.max(this.end, slot + 1);
    for (let word = 0; word < SIGN_WORDS; word++) {
      let bits = 0;
      for (let at = 0; at < 16; at++) {
        const byte = packed[word * 16 + at] as number;
        bits |= (((byte >> 3) & 1) | ((byte >> 6) & 2)) << (2 * at);
      }
      this.signs[slot * SIGN_WORDS + word] = bits;
    }
  }

  clear(slot: number): void {
    this.signs.fill(0, slot * SIGN_WORDS, (slot + 1) * SIGN_WORDS);
  }

  /** For a probe of unit length. 0 for a slot with no vector. */
  cosine(slot: number, probe: Float32Array): number {
    const packed = this.packedAt(slot);
    if (!packed) return 0;
    let sum = 0;
    let squares = 0;
    for (let at = 0; at < WIDTH; at++) {
      const value = (((packed[at >> 1] as number) >> (4 * (at & 1))) & 15) - MIDDLE;
      sum += value * (probe[at] as number);
      squares += value * value;
    }
    return sum / Math.sqrt(squares);
  }

  /** The accepted slots with the largest cosines, best first. */
  nearest(probe: Float32Array, limit: number, accept: (slot: number) => boolean): number[] {
    const isCandidate = (slot: number) => this.packedAt(slot) !== undefined && accept(slot);
    return nearestSlots(this.signs, this.end, probe, limit, isCandidate, (slot) => this.cosine(slot, probe));
  }

  /** Room that is never written takes no memory. */
  reserve(slots: number): void {
    const { signs } = this;
    if (slots * SIGN_WORDS <= signs.length) return;
    this.signs = new Int32Array(Math.ceil(slots * GROWTH) * SIGN_WORDS);
    this.signs.set(signs);
  }
}
