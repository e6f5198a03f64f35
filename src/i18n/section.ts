import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { IntlMessageFormat } from 'intl-messageformat';
import { language, locale } from './locale';

/** A string with placeholders is parsed at build time, so that no parser ships. */
export type Compiled = string | MessageFormatElement[] | { [key: string]: Compiled };

function bind(entry: Compiled): unknown {
  if (typeof entry === 'string') return entry;
  if (!Array.isArray(entry))
    return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, bind(inner)]));
  let message: IntlMessageFormat | undefined;
  return (values: Record<string, string | number | boolean>) => {
    message ??= new IntlMessageFormat(entry, locale);
    return message.format(values);
  };
}

/** One section of the locale files, in the user's language. The generated strings.ts calls this. */
export function section<Strings>(translations: Record<string, Compiled>): Strings {
  return bind(translations[language] as Compiled) as Strings;
}
