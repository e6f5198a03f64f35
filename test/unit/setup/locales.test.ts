import { expect, test, vi } from 'vitest';
import { findProblems, readCatalog } from '../../../scripts/locales/catalog';
import { chooseLocale } from '../../../src/i18n/choose';

vi.mock('wxt/browser', () => ({ browser: { i18n: { getUILanguage: () => 'en' } } }));

test('every locale has every key and placeholder of the English, and no other', () => {
  const catalog = readCatalog();
  expect(Object.keys(catalog)).toEqual(expect.arrayContaining(['en', 'zh-CN']));
  expect(findProblems(catalog)).toEqual([]);
});

test('sections are in alphabetical order, so that two new ones seldom conflict', () => {
  for (const sections of Object.values(readCatalog()))
    expect(Object.keys(sections)).toEqual(Object.keys(sections).sort());
});

test('a faulty translation is named by its file and key', () => {
  const count = '{n, plural, one {# by {who}} other {# by {who}}}';
  const en = { a: { fine: count, lost: 'x', renamed: '{name}', inner: count, broken: '{x}' } };
  const de = {
    a: { fine: '{who}: {n, number}', renamed: '{nom}', inner: '{n, number}', broken: '{x', more: '' },
  };
  expect(findProblems({ en, de })).toEqual([
    'locales/de.json: a.lost is missing',
    'locales/de.json: a.renamed has the placeholders {nom: string}, and needs {name: string}',
    'locales/de.json: a.inner has the placeholders {n: number}, and needs {n: number, who: string}',
    expect.stringContaining('a.broken is not valid ICU'),
    'locales/de.json: a.more is not in en.json',
  ]);
});

test.each([
  [['en-GB', 'en-US'], 'en', 'en-GB'],
  [['en-US', 'zh-TW'], 'zh-CN', 'zh-CN'],
  [['fr', 'en-AU'], 'en', 'en-AU'],
  [['fr'], 'en', 'en'],
  [['de-CH'], 'de', 'de-CH'],
  [['pt-PT'], 'pt-PT', 'pt-PT'],
])('a browser set to %j reads %s, with the formats of %s', (wanted, language, locale) => {
  expect(chooseLocale(['de', 'en', 'pt-BR', 'pt-PT', 'zh-CN'], wanted)).toEqual({ language, locale });
});

test.each([
  ['en', ['Sent with 1 memory', 'Sent with 1,200 memories']],
  ['zh-CN', ['附带了 1 条记忆', '附带了 1,200 条记忆']],
])('counts are worded in %s, and the user’s text stays text', async (language, expected) => {
  vi.resetModules();
  vi.stubGlobal('navigator', { language });
  const { chip } = await import('../../../src/i18n/strings');
  expect([1, 1200].map((count) => chip.sentWith({ count }))).toEqual(expected);
  expect(chip.quote({ text: "<b>{it's}</b> #" })).toBe("“<b>{it's}</b> #”");
});
