import { expect, test } from 'vitest';
import { toCandidates } from '../../../src/judge/claude/candidates';
import { writePrompt } from '../../../src/judge/claude/prompt';

const briefOf = (text, more = {}, examples = []) => ({
  messages: [{ text, at: 0, pasted: [], ...more }],
  memories: [],
  examples,
});

function read(brief, ...findings) {
  const usual = { message: 1, type: 'context', stance: 'fact', confidence: 0.9, action: 'add', proposal: '' };
  const complete = findings.map((finding) => ({ ...usual, ...finding }));
  return toCandidates(complete, brief, { minConfidence: 0.7, knownSubjects: [] })[0];
}

test('a verbatim quote becomes a candidate with its place in the message', () => {
  expect(read(briefOf('Hi. 我住在大理。'), { quote: '我住在大理' })).toMatchObject([
    { text: '我住在大理', span: [4, 9], explicit: false },
  ]);
});

test.each([
  ['a paraphrase', 'I live in Oslo', { quote: 'The user lives in Oslo' }],
  ["the reply's words", 'Hello', { quote: 'You live in Oslo' }],
  ['an empty quote', 'I live in Oslo', { quote: ' ' }],
  ['another message', 'I live in Oslo', { quote: 'I live in Oslo', message: 2 }],
  ['code', 'Run this:\n```\nI live in Oslo\n```', { quote: 'I live in Oslo' }],
  ['a secret', 'My key is ████████', { quote: 'My key is ████████' }],
  ['a proposal that was never made', 'Yes, that one', { quote: 'Yes, that one', proposal: 'Use Rust' }],
  ['a long shot', 'I live in Oslo', { quote: 'I live in Oslo', confidence: 0.3 }],
])('%s is dropped', (_, text, finding) => {
  expect(read(briefOf(text, { previousReply: 'You live in Oslo' }), finding)).toEqual([]);
});

test.each([
  ['pasted', { pasted: [[0, 14]] }, {}],
  ['sensitive', {}, { sensitive: true }],
  ['unsure', {}, { confidence: 0.6 }],
])('a %s finding waits for review', (review, message, finding) => {
  expect(read(briefOf('I live in Oslo', message), { quote: 'I live in Oslo', ...finding })).toMatchObject([
    { review },
  ]);
});

test('at most three are kept of a message, and none twice', () => {
  const quotes = ['I ski', 'I ski', 'I row', 'I sew', 'I paint'];
  const kept = read(briefOf('I ski. I row. I sew. I paint.'), ...quotes.map((quote) => ({ quote })));
  expect(kept.map(({ text }) => text)).toEqual(['I ski', 'I row', 'I sew']);
});

test('what the user marked wrong is shown to the model, and dropped if it comes back', () => {
  const brief = briefOf('I live in Oslo', {}, [{ text: 'I live in Oslo' }]);
  expect(JSON.parse(writePrompt(brief)).corrections).toEqual([{ wrong: 'I live in Oslo' }]);
  expect(read(brief, { quote: 'I live in Oslo' })).toEqual([]);
});

test('a pasted document is not sent, and a huge message is cut', () => {
  const pasted = writePrompt(briefOf(`Sum up: ${'x'.repeat(500)} thanks`, { pasted: [[8, 508]] }));
  expect(JSON.parse(pasted).messages[0].text).toBe('Sum up:  […]  thanks');
  expect(writePrompt(briefOf('y'.repeat(100_000))).length).toBeLessThan(5000);
});
