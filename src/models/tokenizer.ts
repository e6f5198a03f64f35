import { BertTokenizer } from '@huggingface/transformers';
import { normalise, stripInvisible } from '../lang/text';
import { Pieces } from './pieces';

export interface Tokenizer {
  /** How many ids there are. */
  size: number;
  /** The ids that open and close a sequence. */
  start: number;
  end: number;
  encode(text: string): number[];
}

/** BERT's uncased tokenizer. It has no special words, so "[SEP]" in a text is only text. */
export function wordPieceTokenizer(vocabulary: string): Tokenizer {
  const pieces = vocabulary.split('\n');
  const tokenizer = new BertTokenizer(
    {
      added_tokens: [],
      normalizer: { type: 'BertNormalizer', clean_text: true, handle_chinese_chars: true, lowercase: true },
      pre_tokenizer: { type: 'BertPreTokenizer' },
      post_processor: null,
      decoder: null,
      model: {
        type: 'WordPiece',
        unk_token: '[UNK]',
        continuing_subword_prefix: '##',
        vocab: Object.fromEntries(pieces.map((piece, id) => [piece, id])),
      },
    },
    {},
  );
  return {
    size: pieces.length,
    start: pieces.indexOf('[CLS]'),
    end: pieces.indexOf('[SEP]'),
    encode: (text) => tokenizer.encode(text, { add_special_tokens: false }),
  };
}

/** XLM-R's vocabulary opens with these, and no text may spell them. */
export const UNIGRAM_MARKS = ['<s>', '<pad>', '</s>', '<unk>'];
export const WORD_START = '▁';
const UNKNOWN = UNIGRAM_MARKS.indexOf('<unk>');
const UNKNOWN_SCORE = -30;
const LONGEST_PIECE = 16;

/** The best split of a word's first characters, read backwards through `before`. */
interface Split {
  score: number;
  id: number;
  before?: Split;
}

/**
 * SentencePiece's unigram tokenizer: the split whose pieces have the highest total score.
 * The library's own builds a trie of the vocabulary, which costs a second and hundreds of megabytes.
 */
export function unigramTokenizer(vocabulary: string, scores: Float32Array): Tokenizer {
  const pieces = new Pieces(vocabulary);
  if (scores.length !== pieces.size) throw new Error("A model's vocabulary is damaged.");

  function encodeWord(word: string): number[] {
    const best: Split[] = [{ score: 0, id: UNKNOWN }];
    for (let end = 1; end <= word.length; end++) {
      for (let start = Math.max(0, end - LONGEST_PIECE); start < end; start++) {
        const id = pieces.idOf(word, start, end);
        const isKnown = id >= UNIGRAM_MARKS.length;
        if (!isKnown && start < end - 1) continue;
        const before = best[start] as Split;
        const score = before.score + (isKnown ? (scores[id] as number) : UNKNOWN_SCORE);
        if (score > (best[end]?.score ?? -Infinity))
          best[end] = { score, id: isKnown ? id : UNKNOWN, before };
      }
    }
    const reversed: number[] = [];
    for (let split = best.at(-1); split?.before; split = split.before) {
      if (split.id !== UNKNOWN || reversed.at(-1) !== UNKNOWN) reversed.push(split.id);
    }
    return reversed.reverse();
  }

  return {
    size: pieces.size,
    start: UNIGRAM_MARKS.indexOf('<s>'),
    end: UNIGRAM_MARKS.indexOf('</s>'),
    encode(text) {
      const words = normalise(stripInvisible(text)).match(/\S+/g) ?? [];
      return words.flatMap((word) => encodeWord(WORD_START + word));
    },
  };
}
