/** In the order of the year. */
export const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];

export const MONTH =
  'jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sept?(?:ember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?';

/** From one upwards. */
export const NUMBER_WORDS =
  'one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen'.split(' ');

export const MAGNITUDES: Record<string, number> = { k: 1e3, thousand: 1e3, grand: 1e3, m: 1e6, million: 1e6 };

export const CURRENCIES: Record<string, string> = {
  $: 'usd',
  usd: 'usd',
  dollars: 'usd',
  '€': 'eur',
  eur: 'eur',
  euros: 'eur',
  '£': 'gbp',
  gbp: 'gbp',
};

export const DURATION_UNIT = '(?:second|sec|minute|min|hour|hr|day|week|month|year)s?';
export const AGE_UNIT = 'years?[ -]old';
export const PERCENT_UNIT = '%|percent';
export const ORDINAL = 'st|nd|rd|th';
/** After this, a small number is a time of day. */
export const BEFORE_CLOCK = 'at';
