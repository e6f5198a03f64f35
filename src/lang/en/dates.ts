import type { PeriodPattern, Unit } from '../period';

const OFFSETS: Record<string, number> = { last: -1, this: 0, next: 1 };

export const PERIODS: PeriodPattern[] = [
  {
    pattern: /\bend of (?:the )?(last|this|next)? ?(week|month|quarter|year)\b(?! \d)/i,
    read: ([, which = 'this', unit = '']) => ({
      unit: unit.toLowerCase() as Unit,
      offset: OFFSETS[which.toLowerCase()] ?? 0,
      end: true,
    }),
  },
  {
    pattern: /\b(last|this|next) (weekend|week|month|quarter|year)\b(?! of\b)/i,
    read: ([, which = '', unit = '']) => ({
      unit: unit.toLowerCase() as Unit,
      offset: OFFSETS[which.toLowerCase()] ?? 0,
    }),
  },
];

export const YEAR = /\b(?:in|during) ((?:19|20)\d\d)\b(?![-/.]\d)/i;

/** Every date holds one of these, so most texts never reach the parser. */
export const MAY_NAME_DATE =
  /day\b|tomorrow|tonight|last night|\bago\b|\b(?:days|weeks?|months?|years?)\b|\b(?:jan|feb|mar|march|apr|april|may|june?|july?|aug|august|sept?|oct|nov|dec|mon|tues?|wed|thu|thurs?|fri|sat|sun)\b|uary\b|(?:em|o)ber\b|\d[-/]\d/i;

/** What chrono reads as a date, though it is a length of time or no date at all. */
export const NOT_A_DATE =
  /^(?:for|after|past|last|the)\s+(?:\S+\s+){0,2}(?:day|week|month|year)s?$|^(?:now|(?:the )?(?:day|week|weekend|weekday|month|year))$|\b(?:second|sec|minute|min|hour|hr)s?\b|^[+-]|^(?:in |within |for )?[\d.]+ ?[a-z]{1,2}\b(?! ?[a-z]{3})/i;

/** A date only after one of `DATE_LEAD`: "the sun is hot", "you may", "1/2 a cup". */
export const AMBIGUOUS =
  /^(?:sun|sat|mon|wed|may|march|mar|april|june|august|jan|dec|\d{1,2}[-/.]\d{1,2}(?:[-/.]\d{1,2})?)$/i;
export const DATE_LEAD =
  /\b(?:on|in|by|until|till|due|since|before|from|next|last|this|early|late|mid|of|is)[ :-]+$/i;

/** "Every Monday" names no one day. */
export const RECURRING_LEAD = /\b(?:every|each)(?: other)? $/i;

export const RELATIVE = /day\b|tomorrow|night|\b(?:ago|next|last|this|days|weeks?|months?|years?)\b/i;

/** Decides whether a bare "Friday" or "May 3" lies behind or ahead. */
export const PAST_TENSE =
  /\b(?:was|were|did|had|went|met|said|told|saw|got|began|took|since|last|ago|started|joined|moved|finished|happened|mentioned|decided)\b(?! (?:to|for|until)\b)/i;
