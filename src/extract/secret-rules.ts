import { compileCues } from '../lang/cues';
import { SECRETS as EN } from '../lang/en/secrets';
import { SECRETS as ZH } from '../lang/zh/secrets';

export interface SecretRule {
  /** Its group `secret` is what gets hidden; without one, the whole match. */
  pattern: RegExp;
  accepts?: (secret: string, match: RegExpExecArray) => boolean;
}

const CUES = compileCues(EN, ZH);

const rule = (source: string, flags = ''): RegExp => new RegExp(source, `gd${flags}`);

const VENDOR_TOKENS = [
  /sk-(?=[\w-]{0,60}[\dA-Z])[\w-]{16,}/,
  /[sr]k_(?:live|test)_\w{10,}/,
  /(?:gh[pousr]|github_pat|hf|npm|whsec|shpat|shpss|dop_v1|lin_api|ntn|gsk|sbp|r8)_(?=\w{0,40}[\dA-Z])\w{20,}/,
  /(?:glpat|xox[abeprs]|xapp|pypi|xai|pplx|GOCSPX)-(?=[\w-]{0,40}[\dA-Z])[\w-]{16,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}/,
  /(?:LTAI|AKID)[A-Za-z\d]{12,}/,
  /AIza[\w-]{30,}/,
  /(?:ya29|SG|hvs)\.[\w.-]{20,}/,
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
  /\d{8,10}:AA[\w-]{30,}/,
];

/** Printable ASCII up to a space, without the punctuation that ends a clause. */
const BARE_VALUE = String.raw`[!-~█]{0,199}[!#-&(*+\-/-:<-~█]`;
const OWNER = String.raw`(?: (?:for|to|of|on|at) [\w.@'’-]{1,40}(?: [\w.@'’-]{1,40}){0,3}?)?`;
const ASSIGNED = String.raw`["']? {0,3}(?:=>|[:=：]) {0,3}`;
const LINK = `(?<link>${OWNER} {0,3}${CUES.is.source}[:：]?\\s{0,3}|${OWNER}${ASSIGNED}| {0,3})`;
const OPENING_QUOTE = '["\'`“‘「]';
const QUOTED_VALUE = '[^"\'`”’」\\n]{3,100}(?=["\'`”’」])';
const VARIABLE = String.raw`(?:pass(?:word|wd)?|pwd|secret|token|(?:api|access|secret|private|account)_?key|_key)`;

const NOT_A_VALUE = new RegExp(`^${CUES.notAValue.source}(?![\\w!@#$%^&*-])`, 'i');
const PLACEHOLDER = /^(?:[$%<{[*]\D|\.{3}|x{3}|your|[a-z_.]+[([]|[a-z_]+\.[a-z_.]+$)/i;
const MEASURE = /^\d{1,3}(?:-\d{1,3}|-?(?:bit|char|digit)\w*|\+)?$/i;

const looksRandom = (value: string): boolean => /\d/.test(value) || /[a-z][!@#$%^&*]/i.test(value);

function isPassword(value: string, match: RegExpExecArray): boolean {
  if (value.length < 3 || PLACEHOLDER.test(value) || NOT_A_VALUE.test(value)) return false;
  const link = match.groups?.link?.trim() ?? '';
  if (MEASURE.test(value)) return /^cv|^安全码/i.test(match[0]);
  const isChanged = /(?:chang|set|updat)\w* [\w ]{0,30}$/i.test(textBefore(match));
  const isAnnounced = link !== '' && (isChanged || !/\bto$/i.test(link));
  return isAnnounced || (value.length >= 4 && looksRandom(value) && !/^pin\b.*\./i.test(match[0]));
}

function textBefore(match: RegExpExecArray): string {
  return match.input.slice(Math.max(0, match.index - 40), match.index);
}

function isKey(value: string, match: RegExpExecArray): boolean {
  if (PLACEHOLDER.test(value) || /^(?:https?:|[~./])/.test(value)) return false;
  if (/\b(?:primary|foreign|partition|sort|cache|public|idempotency) $/i.test(textBefore(match)))
    return false;
  const shortest = /^(?:key|cookie)/i.test(match[0]) ? 16 : 8;
  return (
    value.length >= shortest && /\d/.test(value) && !/^(?:ed25519|[a-z]{2,6}-?\d{3,4}(?:-\w+)?)$/i.test(value)
  );
}

/** Names change between capitals, small letters and digits a few times; a generated token does so all along. */
function isGenerated(value: string): boolean {
  if (!/\d/.test(value) || !/[a-z]/.test(value) || !/[A-Z]/.test(value)) return false;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g)?.length ?? 0;
  return runs * 3 > value.length;
}

function isCardNumber(value: string): boolean {
  const digits = [...value.replace(/\D/g, '')].reverse().map(Number);
  const doubled = digits.map((digit, place) => (place % 2 ? digit * 2 : digit));
  return doubled.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}

/** Every pattern is bounded or can start only at the edge of a word, so each runs in linear time. */
export const SECRET_RULES: readonly SecretRule[] = [
  {
    pattern: rule(
      String.raw`-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----(?:[^-]|-(?!----))*(?:-----END [A-Z ]{0,50}-----)?`,
    ),
  },
  { pattern: rule(String.raw`(?<![\w-])(?:${VENDOR_TOKENS.map((token) => token.source).join('|')})`) },
  { pattern: rule(String.raw`://[^\s:/@]{0,64}:(?<secret>[^\s/]{1,128})@`) },
  {
    pattern: rule(
      String.raw`(?:hooks\.slack\.com/services/|discord(?:app)?\.com/api/webhooks/|[?&](?:\w{0,12}(?:token|key|secret|signature)|sig)=)(?<secret>[\w/%+.-]{12,})`,
      'i',
    ),
  },
  {
    pattern: rule(
      String.raw`(?:curl [^\n]{0,200}?(?:-u|--user) [\w.@-]{1,64}:|mysql [^\n]{0,80}? -p)(?<secret>[!-~]{3,})`,
    ),
  },
  {
    pattern: rule(
      `(?:${CUES.password.source}|${VARIABLE}(?=${ASSIGNED}))${LINK}(?<=[^a-z] {0,3})${OPENING_QUOTE}(?<secret>${QUOTED_VALUE})`,
      'i',
    ),
    accepts: (value) => !PLACEHOLDER.test(value),
  },
  {
    pattern: rule(`(?:${CUES.password.source}|_pass(?:word|wd)?\\b)${LINK}(?<secret>${BARE_VALUE})`, 'i'),
    accepts: isPassword,
  },
  {
    pattern: rule(
      `(?:${CUES.key.source}|${VARIABLE}\\b)${LINK}${OPENING_QUOTE}?(?<secret>[\\w+/=.~!@#$%^&*-]{7,}[\\w=])`,
      'i',
    ),
    accepts: isKey,
  },
  {
    pattern: rule(
      `(?:${CUES.recoveryPhrase.source}${LINK}(?<secret>(?:[a-z]{3,8},? ){11,23}[a-z]{3,8}))`,
      'i',
    ),
  },
  {
    pattern: rule(
      String.raw`\bpass ?phrase${LINK}(?<secret>[a-z█]{2,20}(?: [a-z]{2,20}){2,7})(?=[.,;\n]|$)`,
      'i',
    ),
    accepts: (value, match) =>
      Boolean(match.groups?.link?.trim()) && !NOT_A_VALUE.test(value.replace(/^correct/, 'x')),
  },
  {
    pattern: rule(
      `${CUES.number.source}${LINK}(?<secret>[A-Z]{0,5} ?\\d[\\dA-Z]{0,30}(?:[ -]\\d{2,6}){0,7}[A-Z]?)`,
      'i',
    ),
    accepts: (value) => value.replace(/\D/g, '').length >= 6 && !/^\d{4}-\d\d-\d\d$/.test(value),
  },
  {
    pattern: rule(String.raw`(?<![\w+/=.-])[A-Za-z\d][\w+/-]{31,}={0,2}`),
    accepts: isGenerated,
  },
  {
    pattern: rule(
      String.raw`(?<![\w+-]|\d\.)[2-6]\d{3}(?:\d{10,15}|(?:[ -]\d{4}){3}(?:[ -]\d{3}(?![\d/]))?|[ -]\d{6}[ -]\d{4,5})(?![\w-])`,
    ),
    accepts: isCardNumber,
  },
  { pattern: rule(String.raw`(?<![\w-])\d{3}-\d{2}-\d{4}(?![\w-])`) },
  {
    pattern: rule(
      String.raw`(?<!\w)[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])\d{3}[\dXx](?!\w)`,
    ),
  },
];
