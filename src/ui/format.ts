import { locale } from '../i18n/locale';

const MEGABYTE = 1e6;

export const formatNumber: (value: number) => string = new Intl.NumberFormat(locale).format;

export const formatPercent = (share: number): string => share.toLocaleString(locale, { style: 'percent' });

/** "a, b, c", with the language's own comma. */
export const formatList = (items: readonly string[]): string =>
  new Intl.ListFormat(locale, { style: 'narrow' }).format(items);

/** Shows fractions of a cent, which is what an extraction costs. */
export const formatDollars = (dollars: number): string =>
  dollars.toLocaleString(locale, {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: dollars < 0.1 ? 4 : 2,
  });

export const formatBytes = (bytes: number): string =>
  (bytes / MEGABYTE).toLocaleString(locale, { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

// Made once: a list formats a date for every row.
export const formatDate: (at: number) => string = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' })
  .format;

export const formatTime = (at: number): string =>
  new Date(at).toLocaleTimeString(locale, { timeStyle: 'short' });
