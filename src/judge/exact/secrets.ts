import type { Span } from '../../lang/text';
import { findRecoveryPhrases } from './secret-phrases';
import { SECRETS } from './secret-rule';
import { NAME_RULES } from './secrets-by-name';
import { SHAPE_RULES } from './secrets-by-shape';

// Stored keys hash redacted text. Moving the edge of what a rule hides makes a known message look new.

/** Stands for each character of a secret. */
export const REDACTED = '█';

const ALL_RULES = [...SHAPE_RULES, ...NAME_RULES];
/** Hiding one secret can lay bare the edge of the next, but real text settles in a pass or two. */
const MAX_PASSES = 8;
/** Full-width forms and odd spaces. The punctuation of a Chinese sentence is left, since it ends a value. */
const WIDE = /(?![，；：！？（）])[！-～\u00a0\u2002-\u200a\u202f\u3000]/g;

/** Keeps the length. */
const narrow = (text: string): string =>
  text.replace(WIDE, (character) => character.normalize('NFKC')).replace(/(?<=\d)[‐-–−](?=\d)/g, '-');

function applyRules(text: string): Span[] {
  const spans: Span[] = [];
  for (const { pattern, accepts } of ALL_RULES) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const span = match.indices?.groups?.secret ?? [match.index, pattern.lastIndex];
      if (!accepts || accepts(text.slice(...span), match)) spans.push(span);
      // A rejected value may itself announce a secret, as in "password: password: x".
      else if (span[0] > match.index) pattern.lastIndex = match.index + 1;
    }
  }
  return spans;
}

function merge(spans: Span[]): Span[] {
  const merged: [number, number][] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

function hide(text: string, spans: Span[]): string {
  let hidden = '';
  for (const [start, end] of spans) hidden += text.slice(hidden.length, start) + REDACTED.repeat(end - start);
  return hidden + text.slice(hidden.length);
}

/** Adds what the rules find once `known` is hidden. */
function settle(text: string, known: Span[]): Span[] {
  let spans = known;
  let current = hide(text, spans);
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    spans = merge([...spans, ...applyRules(current)]);
    const next = hide(text, spans);
    if (next === current) break;
    current = next;
  }
  return spans;
}

/** Where keys, tokens, passwords, recovery phrases, and card, bank and ID numbers lie: in order, and apart. */
export function findSecrets(text: string): Span[] {
  const plain = narrow(text);
  const asWritten = settle(text, []);
  const spans = plain === text ? asWritten : merge([...asWritten, ...settle(plain, [])]);
  return merge([...spans, ...findRecoveryPhrases(hide(plain, spans))]);
}

/** Hides every secret. The length is kept, so spans still hold. */
export const redact = (text: string): string => hide(text, findSecrets(text));

const CREDENTIALS_IN_URL = new RegExp(`[:=]${REDACTED}+(?=[@&])`, 'g');

/** Whether a redacted text was there to tell a secret. An address that held a password still tells where. */
export function tellsSecret(text: string): boolean {
  return text.includes(REDACTED) && text.replace(CREDENTIALS_IN_URL, '').includes(REDACTED);
}

const NAMES_VALUE = new RegExp(`${SECRETS.password.source} ?${SECRETS.is.source}`, 'i');

/** "My password is running" may or may not give one away, which is reason enough not to keep it unasked. */
export const mayTellSecret = (text: string): boolean => tellsSecret(text) || NAMES_VALUE.test(text);
