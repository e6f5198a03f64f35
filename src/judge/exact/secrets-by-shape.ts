import { countrySpecs, isValidIBAN } from 'ibantools';
import { rule, SECRETS, type SecretRule, textBefore } from './secret-rule';

const VENDOR_TOKENS = [
  /sk-(?=[\w-]{0,60}[\dA-Z]|ant-|proj-|[a-z]{20})[\w-]{16,}/,
  /[sr]k_(?:live|test)_\w{10,}/,
  /(?:gh[pousr]|github_pat)_\w{20,}/,
  /(?:hf|npm|whsec|shpat|shpss|dop_v1|lin_api|ntn|gsk|sbp|r8)_(?=\w{0,40}[\dA-Z])\w{20,}/,
  /(?:glpat|xox[abeprs]|xapp|GOCSPX)-[\w-]{16,}/,
  /(?:pypi|xai|pplx)-[A-Za-z\d][\w-]{39,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}/,
  /(?:LTAI|AKID)[A-Za-z\d]{12,}/,
  /AIza[\w-]{30,}/,
  /(?:ya29|SG|hvs)\.[\w.-]{20,}/,
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
  /\d{8,10}:AA[\w-]{30,}/,
];

/** A name is made of words; a generated token keeps changing between capitals, small letters and digits. */
const MAX_MEAN_RUN = 3.5;

function isGenerated(value: string): boolean {
  if (!/\d/.test(value) || !/[a-z]/.test(value) || !/[A-Z]/.test(value)) return false;
  const runs = value.match(/[A-Z]?[a-z]+|[A-Z]+|\d+/g) ?? [];
  const inWords = runs.filter((run) => /^[A-Z]?[a-z]{4}/.test(run)).join('').length;
  return value.length < runs.length * MAX_MEAN_RUN && inWords * 2 < value.length;
}

function passesLuhn(value: string): boolean {
  const digits = [...value.replace(/\D/g, '')].reverse().map(Number);
  const doubled = digits.map((digit, place) => (place % 2 ? digit * 2 : digit));
  return doubled.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}

const PRIVATE_KEY =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{0,50}-----|$)/;
const URL_PASSWORD = /:\/\/[^\s:/@]{0,64}:(?<secret>[^\s/]{1,128})@/;
/** A password with a slash, or a user who is an e-mail address. */
const LOOSE_URL_PASSWORD = /:\/\/(?<user>[^\s:/[]{0,64}):(?<secret>[!-~]{1,128})@(?=[\w[])/;
const DRIVER_PASSWORD =
  /(?:jdbc:oracle:\w{1,8}:\w{1,64}\/|(?<![!-~])\w{1,64}:(?=\S{1,128}@(?:tcp|unix)\())(?<secret>\S{1,128})@/;
const URL_TOKEN =
  /(?:slack\.com\/services\/|\.com\/api\/webhooks\/|[?&](?:\w{0,12}(?:token|key|secret|signature)|sig)=)(?<secret>[\w/%+.-]{12,})/i;
const COMMAND_PASSWORD =
  /(?:curl [^\n]{0,200}?(?:-u|--user) [\w.@-]{1,64}:|mysql(?:dump)? [^\n]{0,80}? -p)(?<secret>[!-~]{3,})/;
const LONG_WORD = /(?<![\w+/.-])[A-Za-z\d][\w+/-]{31,}={0,2}/;
const CARD = /(?<![\w+-]|\d\.)[2-6]\d{3}(?:\d{10,15}|(?:[ -]\d{4}){3}|[ -]\d{6}[ -]\d{4,5})(?![\w-])/;
const LONG_CARD = /(?<![\w-])6\d{3}(?:[ -]\d{4}){3}[ -]\d{3}(?![\w-])/;
const SOCIAL_SECURITY_NUMBER = /(?<![\w-])\d{3}-\d{2}-\d{4}(?![\w-])/;
const CHINESE_ID = /(?<!\w)[1-8]\d{5}(?:19|20)\d\d(?:0[1-9]|1[0-2])(?:[0-2]\d|3[01])\d{3}[\dXx](?!\w)/;

/** What follows the colon may also be a port and a path, or run on past the host to a later @. */
function isLoosePassword(value: string, { groups, input, index }: RegExpExecArray): boolean {
  if (groups?.user?.includes('@')) return !value.includes('/');
  const isWeb = /(?:http|ws)s?$/i.test(input.slice(Math.max(0, index - 5), index));
  const isPort = /^\d{1,5}[/?,]/.test(value) && (isWeb || /[?,]/.test(value));
  return !isPort && !/@(?:[\w-]+[.:]|localhost)|@.*[?=]|:\/\//.test(value);
}

const IBAN_FORMS = Object.entries(countrySpecs).flatMap(([country, { chars }]) =>
  chars ? `${country} ?\\d\\d(?:[ -]?[A-Z\\d]){${chars - 4}}` : [],
);
const IBAN = `(?<![A-Z\\d])(?:${IBAN_FORMS.join('|')})(?![A-Z\\d])`;

/** One that is called an IBAN counts even with a slip in it. */
const isIban = (value: string, match: RegExpExecArray): boolean =>
  isValidIBAN(value.replace(/[ -]/g, '').toUpperCase()) ||
  (SECRETS.number.anywhere.test(textBefore(match)) && !/[a-z]/.test(value));

/** Secrets that can be told by their form alone. */
export const SHAPE_RULES: readonly SecretRule[] = [
  rule(PRIVATE_KEY),
  rule(new RegExp(`(?<![\\w-])(?:${VENDOR_TOKENS.map((token) => token.source).join('|')})`)),
  rule(URL_PASSWORD),
  rule(LOOSE_URL_PASSWORD, isLoosePassword),
  rule(DRIVER_PASSWORD),
  rule(URL_TOKEN),
  rule(COMMAND_PASSWORD),
  rule(LONG_WORD, isGenerated),
  rule(CARD, passesLuhn),
  rule(LONG_CARD, passesLuhn),
  rule(IBAN, isIban),
  rule(SOCIAL_SECURITY_NUMBER),
  rule(CHINESE_ID),
];
