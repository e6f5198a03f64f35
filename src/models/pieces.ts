import { checksum } from '../util/checksum';

const EMPTY = -1;

/**
 * A vocabulary of one piece a line, whose number is the piece's id. It is a hash table over the text itself:
 * a `Map` of 180,000 strings takes more memory, and delays a cold start.
 */
export class Pieces {
  readonly size: number;
  private readonly starts: Uint32Array;
  private readonly cells: Int32Array;

  constructor(private readonly lines: string) {
    const starts = [0];
    for (let at = lines.indexOf('\n'); at >= 0; at = lines.indexOf('\n', at + 1)) starts.push(at + 1);
    this.size = starts.length;
    starts.push(lines.length + 1);
    this.starts = new Uint32Array(starts);
    this.cells = new Int32Array(2 ** Math.ceil(Math.log2(2 * this.size))).fill(EMPTY);
    for (let id = 0; id < this.size; id++) {
      this.cells[this.cellOf(lines, starts[id] as number, (starts[id + 1] as number) - 1)] = id;
    }
  }

  /** Of the piece that `text` spells from `start` to `end`, or -1. */
  idOf(text: string, start: number, end: number): number {
    return this.cells[this.cellOf(text, start, end)] as number;
  }

  /** The cell that holds this piece, or the empty one where it would go. */
  private cellOf(text: string, start: number, end: number): number {
    const mask = this.cells.length - 1;
    for (let cell = checksum(text, start, end) & mask; ; cell = (cell + 1) & mask) {
      const id = this.cells[cell] as number;
      if (id === EMPTY) return cell;
      const from = this.starts[id] as number;
      const isAsLong = (this.starts[id + 1] as number) - 1 - from === end - start;
      if (isAsLong && this.lines.startsWith(text.slice(start, end), from)) return cell;
    }
  }
}
