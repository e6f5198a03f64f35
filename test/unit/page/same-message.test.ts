import { expect, it } from 'vitest';
import { showsMessage } from '../../../src/page/same-message';

const LONG = Array.from({ length: 200 }, (_, n) => `line ${n}`).join('\n');

it.each([
  ['a block before it', '<claude-mem>\n[m1 context] A.\n</claude-mem>\nok', 'ok'],
  [
    'a rendered fence and quote',
    'Why does this fail here?\nprint(1)\nquoted',
    'Why does this fail here?\n```py\nprint(1)\n```\n> quoted',
  ],
  [
    "a code block's label",
    'Why does this code of mine fail?\npython\nprint(1)',
    'Why does this code of mine fail?\n```python\nprint(1)\n```',
  ],
  ['its end cut off', LONG.slice(0, 600), LONG],
])('finds a message in a row with %s', (_, row, message) => {
  expect(showsMessage(row, message)).toBe(true);
});

it.each([
  ['yes, but later', 'yes'],
  ['I keep my bicycle in the shed behind number 52', 'I keep my bicycle in the shed behind number 41'],
  ['', 'ok'],
])('does not take "%s" for "%s"', (row, message) => {
  expect(showsMessage(row, message)).toBe(false);
});
