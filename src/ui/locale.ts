import { browser } from 'wxt/browser';
import type { Language } from '../lang/text';

const browserLocales = [navigator.language, browser.i18n.getUILanguage()];

export const language: Language = browserLocales.some((tag) => tag.startsWith('zh')) ? 'zh' : 'en';

const englishLocale = browserLocales.find((tag) => tag.startsWith('en')) ?? 'en';

/** For `Intl`: the user's own variety of English, so that dates read as they expect. */
export const locale = language === 'zh' ? 'zh-CN' : englishLocale;

/** Picks the browser's language from a folder's dictionaries. The Chinese must have every English key. */
export function defineStrings<Strings>(dictionaries: { en: Strings; zh: NoInfer<Strings> }): Strings {
  return dictionaries[language];
}
