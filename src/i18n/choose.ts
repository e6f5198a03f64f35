export const SOURCE_LANGUAGE = 'en';

const baseOf = (tag: string) => new Intl.Locale(tag).language;

interface Choice {
  /** The name of a file in locales/. */
  language: string;
  /** For `Intl`. With a file such as `en`, it keeps the user's region, so that dates read as they expect. */
  locale: string;
}

/** A translation wins over English, which is often only what the browser was installed in. */
export function chooseLocale(available: readonly string[], wanted: readonly string[]): Choice {
  const fileFor = (tag: string) =>
    available.find((file) => file === tag) ?? available.find((file) => baseOf(file) === baseOf(tag));
  const language = wanted.map(fileFor).find((file) => file && file !== SOURCE_LANGUAGE) ?? SOURCE_LANGUAGE;
  return { language, locale: wanted.find((tag) => baseOf(tag) === language) ?? language };
}
