import { rule, SECRETS, type SecretRule, textBefore } from './secret-rule';

const { password, key, number, recoveryPhrase, is, notAValue, login, servesAs, aboutPasswords } = SECRETS;

/** As in "the password for the admin panel". */
const OWNER = String.raw`(?: (?:for|to|of|on|at) [\w.@'’-]{1,40}(?: [\w.@'’-]{1,40}){0,3}?)?`;
const ASSIGNED = `["']? {0,3}(?:=>|[:=：]) {0,3}`;
/** What stands between a secret's name and its value. It may be no more than a space. */
const LINK = `(?<link>${OWNER} {0,3}${is.source}[:：]?\\s{0,3}|${OWNER}${ASSIGNED}|['’]s | {0,3})`;
const QUOTE = '["\'`“‘「]';
const QUOTED_VALUE = '[^"\'`”’」\\n]{3,100}(?=["\'`”’」])';
/** Printable ASCII up to a space, without a quotation mark or the punctuation that ends a clause. */
const BARE_VALUE = String.raw`(?!${QUOTE})[!#-~]{0,199}[!#-&(*+\-/-:<->@-_a-~]`;
const CLAUSE_END = '(?=[.,;。，；！!\\n]|$| and )';
const PASSWORD = `(?:${password.source}|(?:_pass|password|passwd)\\b)`;
const KEY = `(?:${key.source}|(?:secret|token|_key|(?:api|access|secret|private|account)key)\\b)`;

const FILLER = /^(?:\*+|\.{3,}|x{3,}|%(?:\(\w+\))?s|[<[]your)$/;
const TEMPLATE = /^(?:\$\{[A-Za-z_.]+\}|\$\([a-z]+|\$?\{\{(?: ?[A-Za-z_.]+ ?\}\})?)$/;
const VARIABLE = /^(?:\$[A-Z_]+|%[A-Z_]+%|[<{[][A-Za-z_ .-]+[>}\]]|your[A-Za-z_ -]+|[a-z_]+\.[a-z_.]+)$/;
const NAMES_SECRET =
  /passw(?:or)?d|(?<![a-z])(?:pass|pwd?|pin|secret|(?:api)?key|token|redacted|hidden)(?![a-z])/i;
const CALL = /^[a-z_.]+[([](?:$|['`)]|[a-z_.]+\]?$)/;
const HASH_FUNCTION = /^(?:[bs]crypt|argon2(?:id?|d)?|pbkdf2|sha-?\d{1,3}|md5)(?:-hashed)?(?= |$)/i;
/** Reads as part of a sentence, where it follows another word. */
const INFLECTED = /^[a-z]{2,}(?:ed|ing|ly)$/i;
const LENGTH_OF_PASSWORD = /^\d{1,3}(?:-\d{1,3}|-?(?:bit|char|digit)\w*|\+)?$/i;
const ALGORITHM = /^(?:ed25519|[a-z]{2,6}-?\d{3,4}(?:-\w+)?)$/i;
const SHORTEST = { password: 3, unannounced: 4, key: 8, bareKey: 16, number: 6 };

const looksRandom = (value: string): boolean => /\d|[a-z][!@#$%^&*]./i.test(value);

/** "The password to GitHub" gives nothing away; "I changed the password to…" does. */
function isAnnounced(match: RegExpExecArray): boolean {
  const link = match.groups?.link?.trim() ?? '';
  return /\bto$/i.test(link) ? /(?:chang|set|updat)\w* [\w ]{0,30}$/i.test(textBefore(match)) : link !== '';
}

/** Only a whole stand-in counts, and a variable must name a secret: `$DB_PASS` does, and `$TIGER` may be one. */
function isPlaceholder(value: string, match: RegExpExecArray): boolean {
  if (FILLER.test(value) || TEMPLATE.test(value)) return true;
  if (VARIABLE.test(value)) return NAMES_SECRET.test(value);
  return CALL.test(value) && /[:=]/.test(match.groups?.link ?? '');
}

/** "Our passwords are bcrypt hashes" tells how they are kept. */
function namesHash(value: string, match: RegExpExecArray): boolean {
  const name = HASH_FUNCTION.exec(value)?.[0];
  if (!name) return false;
  const rest = match.input.slice(match.index + match[0].length - value.length + name.length).trimStart();
  return /^passwords|-hashed$/i.test(match[0]) || aboutPasswords.opening.test(rest);
}

function isPassword(value: string, match: RegExpExecArray): boolean {
  if (value.length < SHORTEST.password || notAValue.whole.test(value)) return false;
  if (isPlaceholder(value, match) || namesHash(value, match)) return false;
  if (LENGTH_OF_PASSWORD.test(value)) return /^(?:cv|安全码)/i.test(match[0]);
  if (/^pin\b/i.test(match[0])) return /^\d+$/.test(value);
  return isAnnounced(match) || (value.length >= SHORTEST.unannounced && looksRandom(value));
}

function isPassphrase(value: string, match: RegExpExecArray): boolean {
  const [, ...rest] = value.split(' ');
  const opensPlainly = notAValue.opening.test(value) && !/^correct /.test(value);
  const isSentence = rest.some((word) => notAValue.whole.test(word) || INFLECTED.test(word));
  return isAnnounced(match) && !opensPlainly && !isSentence && !namesHash(value, match);
}

function isKey(value: string, match: RegExpExecArray): boolean {
  if (isPlaceholder(value, match) || ALGORITHM.test(value) || /^(?:https?:|[~./])/.test(value)) return false;
  if (SECRETS.harmlessKey.closing.test(textBefore(match).trimEnd())) return false;
  const isVague = /^(?:key|cookie)/i.test(match[0]) || /^[\d.]+$/.test(value);
  if (value.length < (isVague ? SHORTEST.bareKey : SHORTEST.key)) return false;
  return /\d/.test(value) || (isAnnounced(match) && !isVague && /^[a-z]{20}/i.test(value));
}

const isLongNumber = (value: string): boolean =>
  value.replace(/\D/g, '').length >= SHORTEST.number && !/^\d{4}-\d\d-\d\d$/.test(value);

/** Secrets that are told by the words around them. */
export const NAME_RULES: readonly SecretRule[] = [
  rule(
    `${PASSWORD}${LINK}(?<![a-z"'])${QUOTE}(?<secret>${QUOTED_VALUE})`,
    (value, match) => !isPlaceholder(value, match) && (isAnnounced(match) || /^\S/.test(value)),
  ),
  rule(`${PASSWORD}${LINK}${QUOTE}?(?<secret>${BARE_VALUE})`, (value, match) => {
    const closesQuote = /^\w+["'`][\]),]/.test(match[0]);
    return !closesQuote && isPassword(value, match);
  }),
  rule(
    `${PASSWORD} ${is.source} [a-z]{2,12}ly ${QUOTE}?(?<secret>${BARE_VALUE})`,
    (value, match) => looksRandom(value) && isPassword(value, match),
  ),
  rule(`${PASSWORD}${LINK}(?<secret>[a-z]{2,20}(?: [a-z]{2,20}){2,7})${CLAUSE_END}`, isPassphrase),
  rule(
    `${PASSWORD}${LINK}(?<secret>[\\u4e00-\\u9fff][\\u4e00-\\u9fff\\w]{2,19})${CLAUSE_END}`,
    (value, match) => isAnnounced(match) && !notAValue.anywhere.test(value),
  ),
  rule(
    `(?<![!-~])(?<secret>[!-~]{4,64}) ?(?:is|是) ?(?:my|our|the|我的)(?: \\w{1,20})? ?${password.source}${CLAUSE_END}`,
    looksRandom,
  ),
  rule(
    `(?<![!-~])(?<secret>[!-~]{4,64}) ?${servesAs.source}(?: \\w{1,20})? ?${password.source}(?! ?${aboutPasswords.source})`,
    (value) => looksRandom(value) && !ALGORITHM.test(value),
  ),
  rule(
    `${login.source}${LINK}[\\w.@-]{2,64} ?/ ?(?<secret>${BARE_VALUE})`,
    (value) => looksRandom(value) && !value.includes('/'),
  ),
  rule(`${KEY}${LINK}${QUOTE}?(?<secret>[\\w+/=.~!@#$%^*-]{7,4000}[\\w=])`, isKey),
  rule(`${recoveryPhrase.source}${LINK}(?<secret>(?:[a-z]{3,8},? ){11,23}[a-z]{3,8})`),
  rule(
    `${number.source}${LINK}(?<secret>(?:[A-Z]{1,5} ?)?\\d[\\dA-Z]{0,30}(?:[ -]\\d{2,6}){0,7}[A-Z]?)`,
    isLongNumber,
  ),
];
