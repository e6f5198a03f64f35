import { writeFileSync } from 'node:fs';
import { isLiteralElement } from '@formatjs/icu-messageformat-parser';
import { SOURCE_LANGUAGE } from '../../src/i18n/choose';
import type { Compiled } from '../../src/i18n/section';
import { type Catalog, findProblems, parseMessage, placeholders, readCatalog, type Strings } from './catalog';

const HEADER = '// Generated from locales/ by `npm run locales`.\n';

function compile(entry: string | Strings): Compiled {
  if (typeof entry !== 'string')
    return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, compile(inner)]));
  const elements = parseMessage(entry);
  return elements.every(isLiteralElement) ? elements.map(({ value }) => value).join('') : elements;
}

const objectType = (fields: [string, string][]) =>
  `{ ${fields.map(([name, type]) => `${JSON.stringify(name)}: ${type}`).join('; ')} }`;

function typeOf(entry: string | Strings): string {
  if (typeof entry !== 'string')
    return objectType(Object.entries(entry).map(([key, inner]) => [key, typeOf(inner)]));
  const values = Object.entries(placeholders(parseMessage(entry)));
  return values.length === 0 ? 'string' : `(values: ${objectType(values)}) => string`;
}

/** An export for each section, marked pure, so that a bundle holds only the sections that it imports. */
function stringsModule(catalog: Catalog): string {
  const exports = Object.entries(catalog[SOURCE_LANGUAGE] ?? {}).map(([name, source]) => {
    const translations = Object.entries(catalog).map(([tag, sections]) => [
      tag,
      compile(sections[name] ?? {}),
    ]);
    const json = JSON.stringify(Object.fromEntries(translations));
    return `export const ${name} = /* @__PURE__ */ section<${typeOf(source)}>(${json});\n`;
  });
  return `${HEADER}import { section } from './section';\n${exports.join('')}`;
}

/** Writes the typed modules that the code imports. Throws if any locale is incomplete. */
export function compileLocales(): void {
  const catalog = readCatalog();
  const problems = findProblems(catalog);
  if (problems.length > 0) throw new Error(`\n${problems.join('\n')}`);
  const languages = JSON.stringify(Object.keys(catalog));
  writeFileSync('src/i18n/languages.ts', `${HEADER}export const LANGUAGES = ${languages};\n`);
  writeFileSync('src/i18n/strings.ts', stringsModule(catalog));
}

/** The browser reads the manifest's description from files in a format of its own. */
export const manifestLocales = () =>
  Object.entries(readCatalog()).map(([tag, { manifest }]) => ({
    relativeDest: `_locales/${tag.replace('-', '_')}/messages.json`,
    contents: JSON.stringify({ description: { message: manifest?.description } }),
  }));
