import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type MessageFormatElement, parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { SOURCE_LANGUAGE } from '../../src/i18n/choose';

const FOLDER = 'locales';

export type Strings = { [key: string]: string | Strings };
/** Each locale file, by its language tag. */
export type Catalog = Record<string, Record<string, Strings>>;

export function readCatalog(): Catalog {
  const files = readdirSync(FOLDER).filter((file) => file.endsWith('.json'));
  return Object.fromEntries(
    files.map((file) => {
      try {
        return [
          Intl.getCanonicalLocales(basename(file, '.json'))[0],
          JSON.parse(readFileSync(join(FOLDER, file), 'utf8')),
        ];
      } catch (error) {
        throw new Error(`${FOLDER}/${file} must be JSON, named by a language tag such as pt-BR. ${error}`);
      }
    }),
  );
}

export const parseMessage = (message: string): MessageFormatElement[] => parse(message, { ignoreTag: true });

/** Each placeholder's name, with the TypeScript type of its value. */
export function placeholders(elements: MessageFormatElement[]): Record<string, string> {
  const types: Record<string, string> = {};
  for (const element of elements) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    if (element.type === TYPE.argument) types[element.value] ??= 'string';
    else types[element.value] = element.type === TYPE.select ? 'string | boolean' : 'number';
    if ('options' in element)
      for (const option of Object.values(element.options)) Object.assign(types, placeholders(option.value));
  }
  return types;
}

const flatten = (strings: Strings, prefix = ''): [key: string, message: string][] =>
  Object.entries(strings).flatMap(([key, entry]) =>
    typeof entry === 'string' ? [[prefix + key, entry]] : flatten(entry, `${prefix}${key}.`),
  );

const signature = (message: string) =>
  Object.entries(placeholders(parseMessage(message)))
    .map(([name, type]) => `${name}: ${type}`)
    .sort()
    .join(', ');

function problemWith(message: string | undefined, source: string | undefined): string | undefined {
  if (message === undefined) return 'is missing';
  if (source === undefined) return `is not in ${SOURCE_LANGUAGE}.json`;
  try {
    const [found, expected] = [signature(message), signature(source)];
    return found === expected ? undefined : `has the placeholders {${found}}, and needs {${expected}}`;
  } catch (error) {
    return `is not valid ICU MessageFormat (${error})`;
  }
}

/** Every way in which a locale differs from English in its keys or placeholders. */
export function findProblems(catalog: Catalog): string[] {
  const source = new Map(flatten(catalog[SOURCE_LANGUAGE] ?? {}));
  return Object.entries(catalog).flatMap(([language, sections]) => {
    const messages = new Map(flatten(sections));
    return [...new Set([...source.keys(), ...messages.keys()])].flatMap((key) => {
      const problem = problemWith(messages.get(key), source.get(key));
      return problem ? `${FOLDER}/${language}.json: ${key} ${problem}` : [];
    });
  });
}
