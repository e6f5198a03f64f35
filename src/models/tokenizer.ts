import { Pieces } from './pieces';

export interface Token {
  id: number;
  /** The offset in the text at which it ends. Part of a character ends where the character does. */
  end: number;
}

const CONTRACTION = "(?:'[sStTmMdD]|'[rRvV][eE]|'[lL][lL])?";
const UPPER = String.raw`[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]`;
const LOWER = String.raw`[\p{Ll}\p{Lm}\p{Lo}\p{M}]`;
/** The publisher's way to cut a text into the words within which bytes merge. */
const WORD = new RegExp(
  [
    String.raw`[^\r\n\p{L}\p{N}]?${UPPER}*${LOWER}+${CONTRACTION}`,
    String.raw`[^\r\n\p{L}\p{N}]?${UPPER}+${LOWER}*${CONTRACTION}`,
    String.raw`\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+`,
  ].join('|'),
  'gu',
);

const isPrintable = (byte: number) => (byte > 32 && byte < 127) || (byte > 160 && byte !== 173);
const BYTES = Array.from({ length: 256 }, (_, byte) => byte);
const UNPRINTABLE = BYTES.filter((byte) => !isPrintable(byte));
/** The letter with which the vocabulary spells each byte. */
export const BYTE_LETTERS = BYTES.map((byte) =>
  String.fromCharCode(isPrintable(byte) ? byte : 256 + UNPRINTABLE.indexOf(byte)),
);

/** The vocabulary holds these, and no word can spell them. */
const MARKS = { start: '<|startoftext|>', end: '<|return|>' };
const utf8 = new TextEncoder();

/**
 * Byte-pair encoding, over a vocabulary in the order of its merges. The library's tokenizer gives no offsets, and
 * reads 25 MB of JSON at each start.
 */
export class Tokenizer {
  readonly size: number;
  private readonly pieces: Pieces;
  private readonly start: number;
  private readonly end: number;

  constructor(vocabulary: string) {
    this.pieces = new Pieces(vocabulary);
    this.size = this.pieces.size;
    this.start = this.pieces.idOf(MARKS.start, 0, MARKS.start.length);
    this.end = this.pieces.idOf(MARKS.end, 0, MARKS.end.length);
  }

  encode(text: string): Token[] {
    return [...text.matchAll(WORD)].flatMap(({ 0: word, index }) => {
      let letters = '';
      let end = index;
      const ends: number[] = [];
      for (const character of word) {
        end += character.length;
        for (const byte of utf8.encode(character)) {
          letters += BYTE_LETTERS[byte];
          ends.push(end);
        }
      }
      return this.merge(letters).map((piece) => ({ id: piece.id, end: ends[piece.end - 1] as number }));
    });
  }

  /** One input to a model, each part closed by the end mark. */
  sequence(...parts: (readonly Token[])[]): number[] {
    return [this.start, ...parts.flatMap((part) => [...part.map(({ id }) => id), this.end])];
  }

  /** Joins the two neighbours that make the earliest piece, until none make any. */
  private merge(letters: string): Token[] {
    const whole = this.pieces.idOf(letters, 0, letters.length);
    if (whole >= 0) return [{ id: whole, end: letters.length }];
    const cuts = Array.from({ length: letters.length + 1 }, (_, at) => at);
    const idFrom = (cut: number, parts: number) => {
      const end = cuts[cut + parts];
      const id = end === undefined ? -1 : this.pieces.idOf(letters, cuts[cut] as number, end);
      return id < 0 ? Infinity : id;
    };
    const joined = cuts.map((_, cut) => idFrom(cut, 2));
    for (let best = Math.min(...joined); best < Infinity; best = Math.min(...joined)) {
      const cut = joined.indexOf(best);
      cuts.splice(cut + 1, 1);
      joined.splice(cut + 1, 1);
      joined[cut] = idFrom(cut, 2);
      if (cut > 0) joined[cut - 1] = idFrom(cut - 1, 2);
    }
    // The vocabulary lacks a few control bytes.
    return cuts
      .slice(1)
      .map((end, cut) => ({ id: idFrom(cut, 1), end }))
      .filter(({ id }) => id < Infinity);
  }
}
