import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeBlock } from '../../../src/block/block';
import { redact } from '../../../src/judge/exact/secrets';
import { candidatesOf, readOne, stored } from './extracting';

const SEEDED = { seed: 4, numRuns: 60 };

const FACTS = [
  'I prefer tabs.',
  'We use Postgres at work.',
  'My name is Ann.',
  '我对花生过敏。',
  '我们公司用的是飞书。',
];
const facts = fc
  .array(fc.constantFrom(...FACTS), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join(' '));

const PIECES = [
  ...FACTS,
  'Remember that ',
  '请记住',
  'About X:',
  '【记忆锚点-a】',
  'forget ',
  'password is ',
  '密码是',
  'token=',
  'a1B2c3D4',
  '4111 1111 ',
  ...'`"“”\n,，.?:( █😀',
];
const anyMessage = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...PIECES), weight: 4 },
      fc.string({ unit: 'binary', maxLength: 5 }),
    ),
    { maxLength: 30, size: 'max' },
  )
  .map((parts) => parts.join(''));

test('the facts that the guards are tried on are kept when said plainly', async () => {
  for (const fact of FACTS) expect(await stored(fact)).toEqual([fact]);
});

test.each([
  ['code', (text) => `Why does this fail?\n\`\`\`\n${text}\n\`\`\``],
  ['a quotation', (text) => `What does “${text}” imply?`],
  ['a quoted line', (text) => `> ${text}\nThoughts?`],
  ['a command', (text) => `/review ${text}`],
  ['our own block', (text) => `${writeBlock([text])}\n\nHello`],
  ['text to translate', (text) => `Translate into German: ${text}`],
  ['text to edit', (text) => `帮我润色一下\n${text}`],
  ['role-play', (text) => `Let's role-play. ${text}`],
  ['a supposition', (text) => `Suppose things were different. ${text}`],
])('nothing is taken from %s', async (_name, frame) => {
  await fc.assert(
    fc.asyncProperty(facts, async (text) => {
      expect(await candidatesOf(frame(text))).toEqual([]);
    }),
    { ...SEEDED, numRuns: 12 },
  );
});

test('pasted words are never stored unasked', async () => {
  await fc.assert(
    fc.asyncProperty(facts, fc.integer({ min: 1, max: 20 }), async (text, times) => {
      const paste = `${text} `.repeat(times);
      expect(await stored(`Hi. ${paste}`, { pasted: [[4, 4 + paste.length]] })).toEqual([]);
    }),
    SEEDED,
  );
});

test('a password reaches no candidate, wherever it is said', async () => {
  const secret = fc.stringMatching(/^[A-Za-w]{3,8}\d{2,6}[!#]?$/);
  const telling = fc.constantFrom(
    'My password is ',
    'Remember that the db password is ',
    '我的密码是',
    'pwd: ',
  );
  await fc.assert(
    fc.asyncProperty(facts, telling, secret, facts, async (before, words, password, after) => {
      const text = `${before} ${words}${password}, ${after}`;
      expect(redact(text)).not.toContain(password);
      expect(JSON.stringify(await candidatesOf(text))).not.toContain(password);
    }),
    SEEDED,
  );
});

test('redacting keeps the length, and a second time changes nothing', () => {
  fc.assert(
    fc.property(anyMessage, (text) => {
      const once = redact(text);
      expect(once).toHaveLength(text.length);
      expect(redact(once)).toBe(once);
    }),
    SEEDED,
  );
});

test("any message gives only its own words, and at most six that weren't asked for", async () => {
  await fc.assert(
    fc.asyncProperty(anyMessage, async (text) => {
      const { text: redacted, candidates } = await readOne(text);
      for (const { text: kept, span } of candidates) {
        expect(kept.trim()).not.toBe('');
        expect(redacted.slice(...span)).toBe(kept);
      }
      expect(candidates.filter(({ explicit, review }) => !explicit && !review).length).toBeLessThanOrEqual(6);
    }),
    SEEDED,
  );
});

test.each([' ', '.', '"', '1,', 'a@', '我的', 'password is ', 'Aa1', 'a: b\n'])(
  'a fact survives 50,000 characters of %j after it',
  async (filler) => {
    expect(await stored(`I live in Oslo.\n${filler.repeat(50_000 / filler.length)}`)).toContain(
      'I live in Oslo.',
    );
  },
);
