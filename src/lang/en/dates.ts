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
  /\b(?:on|in|by|until|till|due|since|before|from|next|last|this|early|late|mid|of|is)[ :-]+$|→ +$/i;

/** "Every Monday" names no one day. */
export const RECURRING_LEAD = /\b(?:every|each)(?: other)? $/i;

export const RELATIVE = /day\b|tomorrow|night|\b(?:ago|next|last|this|days|weeks?|months?|years?)\b/i;

/** Verbs by which a date is changed. */
const CHANGE =
  '(?:(?:mov|chang|postpon|reschedul|updat|advanc)(?:es?|ed|ing)|(?:push|shift|switch|delay|extend|bump|pull)(?:e?s|ed|ing)?|(?:slip|defer)\\w*|br(?:ing|ought)|put (?:off|back))';

/** The "to" of a change, which the parser would read as joining a range. */
export const CHANGE_TO = new RegExp(
  `(?<lead>\\b${CHANGE}\\b(?:(?!, ?(?:it|we|i|and|so|but|now)\\b)[^;!?\\n]){0,80}? )(?:to|until|till)\\b`,
  'gi',
);

/** How the words around a date bear on it. A lead runs from the start of its clause, and a trail to the end. */
export const CONTEXT = {
  clauseBreak: /[,;!?\n—]|\.(?:\s|$)| [-–] |\b(?:but|and|so|because)\b/i,
  /** The date that something was changed to. */
  newLead:
    /(?:→|->|=>)\s*(?:the |this |next )?$|\bnow(?: (?!(?:not|since|last)\b)[\w'’]+){0,3} $|\bmake (?:it|that) $/i,
  /** A date that doesn't hold, no longer does, or is only counted from. */
  voidLead: new RegExp(
    `(?:\\b(?:not|never|cannot|neither|nor|no longer|instead of|rather than|except|originally|previously|initially|used to|(?:was|were) (?:supposed|meant|going) to|cancell?ed)\\b|n['’]t\\b)(?!.*\\b(?:until|till|before|since|later than|forget|miss)\\b)|\\b${CHANGE}\\b.*\\bfrom (?:the )?$|^\\W*(?:from|no) $|\\b(?:day|week|month)s? (?:from|after|before) $|\\bfollowing $`,
    'i',
  ),
  voidTrail:
    /^\s*(?:→|->|=>)|^ (?:is|was) (?:not|no|out|off|wrong)\b|^ \w+n['’]t\b|^ (?:after|before)(?: next| last| that)?\W*$|^ (?:does not|no longer)\b|\b(?:postponed|rescheduled|cancell?ed|delayed|(?:called|put) off|(?:is|was|has|been|got) (?:moved|pushed|changed))\b/i,
  /** Words that join two dates, so that both are cancelled or changed together, or form one range. */
  alternative: /^ (?:or|nor) (?:on |in )?$/i,
  through: /^ ?(?:to|until|till|through|[-–~]) ?$/i,
  /** These decide whether a bare "Friday" or "May 3" lies behind or ahead. */
  past: /\b(?:was|were|did|had|went|met|said|told|saw|got|began|took|came|left|gave|made|bought|sold|sent|wrote|spoke|ran|won|lost|paid|flew|quit|born|since|last|ago|(?:start|join|mov|finish|happen|mention|decid|launch|end|graduat|di)ed|(?:i|we|he|she|they|it|have|has|just|already) [a-z]{2,}[a-df-z]ed)\b/gi,
  /** The date may be that of the arranging, or of what was arranged. */
  unclear:
    /\b(?:booked|scheduled|planned|arranged|reserved|confirmed|invited|promised|agreed)\b|\b(?<!is |are |am )\w+ed\b.*\b(?:until|till) $/gi,
  ahead:
    /\b(?:(?:is|are|am|be)(?: \w+ed)?|will|shall|next|(?<!(?:was|were) )due|(?:start|begin|end|open|close|ship|expire|leave|arrive)s|(?:decid|agre|plann|promis|ask|schedul)ed (?:\w+ )?to|(?:need|want|plan|going|have|has)s? to)\b|['’](?:ll|m|re)(?: \w+ed)?\b|\b(?:it|that)['’]s\b|\b(?:for|by) $/gi,
};
