import { browser } from 'wxt/browser';
import { chooseLocale } from './choose';
import { LANGUAGES } from './languages';

export const { language, locale } = chooseLocale(LANGUAGES, [
  navigator.language,
  browser.i18n.getUILanguage(),
]);
