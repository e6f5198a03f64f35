import type { Span } from '../lang/text';
import { SECRETS } from './secret-rule';
import { NAME_RULES } from './secrets-by-name';
import { SHAPE_RULES } from './secrets-by-shape';

/** Stands for each character of a secret. */
export const REDACTED = '█';

const ALL_RULES = [...SHAPE_RULES, ...NAME_RULES];

function findSecrets(text: string): Span[] {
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
  return spans.sort((a, b) => a[0] - b[0]);
}

function hide(text: string, spans: Span[]): string {
  let hidden = '';
  for (const [start, end] of spans) {
    hidden += text.slice(hidden.length, start);
    hidden += REDACTED.repeat(Math.max(0, end - hidden.length));
  }
  return hidden + text.slice(hidden.length);
}

/** Hiding one secret can lay bare the edge of the next, but real text settles in a pass or two. */
const MAX_PASSES = 8;

/** Hides keys, tokens, passwords, and card and ID numbers. The length is kept, so spans still hold. */
export function redact(text: string): string {
  let current = text;
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const next = hide(current, findSecrets(current));
    if (next === current) break;
    current = next;
  }
  return current;
}

const CREDENTIALS_IN_URL = new RegExp(`[:=]${REDACTED}+(?=[@&])`, 'g');

/** Whether a redacted text was there to tell a secret. An address that held a password still tells where. */
export function tellsSecret(text: string): boolean {
  return text.includes(REDACTED) && text.replace(CREDENTIALS_IN_URL, '').includes(REDACTED);
}

const NAMES_VALUE = new RegExp(`${SECRETS.password.source} ?${SECRETS.is.source}`, 'i');

/** "My password is running" may or may not give one away, which is reason enough not to keep it unasked. */
export const mayTellSecret = (text: string): boolean => tellsSecret(text) || NAMES_VALUE.test(text);
