import { validateMnemonic } from '@scure/bip39';
import { wordlist as english } from '@scure/bip39/wordlists/english.js';
import { wordlist as simplified } from '@scure/bip39/wordlists/simplified-chinese.js';
import { wordlist as traditional } from '@scure/bip39/wordlists/traditional-chinese.js';
import type { Span } from '../../lang/text';
import { SECRETS } from './secret-rule';

const WORD_LISTS = [english, simplified, traditional];
const KNOWN_WORDS = new Set(WORD_LISTS.flat());
const LENGTHS = [12, 15, 18, 21, 24] as const;
/** Spaces, commas or dashes, and the number of the next word. */
const BETWEEN_WORDS = /^[\s,;，、"'-]{0,8}(?:\d{1,2}[.):、]?\s{0,3})?$/;

interface Run {
  words: string[];
  span: Span;
}

function runsOfKnownWords(text: string): Run[] {
  const runs: Run[] = [];
  for (const { 0: written, index } of text.matchAll(/\p{Script=Latin}+|\p{Script=Han}+/gu)) {
    const word = written.toLowerCase();
    if (!KNOWN_WORDS.has(word)) continue;
    const last = runs.at(-1);
    const run = last && BETWEEN_WORDS.test(text.slice(last.span[1], index)) ? last : undefined;
    if (run) {
      run.words.push(word);
      run.span = [run.span[0], index + written.length];
    } else runs.push({ words: [word], span: [index, index + written.length] });
  }
  return runs.filter(({ words }) => words.length >= LENGTHS[0]);
}

/** A word of the sentence may have joined the run at either end. */
function hasChecksum(words: string[]): boolean {
  const phrases = LENGTHS.flatMap((length) => [words.slice(0, length), words.slice(-length)]);
  return phrases.some((phrase) => WORD_LISTS.some((list) => validateMnemonic(phrase.join(' '), list)));
}

/**
 * Wallet recovery phrases (BIP 39). Prose never has twelve of their words in a row, so a miscopied phrase counts
 * too. A shopping list can, so a list with commas must be named or have the checksum.
 */
export function findRecoveryPhrases(text: string): Span[] {
  const isPhrase = ({ words, span }: Run) =>
    !/[,，、]/.test(text.slice(...span)) || hasChecksum(words) || SECRETS.recoveryPhrase.anywhere.test(text);
  return runsOfKnownWords(text)
    .filter(isPhrase)
    .map(({ span }) => span);
}
