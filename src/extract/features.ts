import { NAMES } from '../lang/entities';
import { languageOf } from '../lang/text';
import { CLAUSES, KINDS, TRAITS } from './cues';
import { OPAQUE } from './prose';

const MAX_TOKENS = 40;
/** The start of a clause says most about what it is doing. */
const OPENING_TOKENS = 3;
/** Later words count for less and less. A Chinese token is one character, so it takes twice as many. */
const FULL_WEIGHT_TOKENS = 6;
const MIN_TOKENS = 3;

const TOKEN = new RegExp(
  `${OPAQUE}+|[\\p{Script=Han}\\p{Script=Hiragana}\\p{Script=Hangul}]|\\d[\\d.,:]*|[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Katakana}][\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Katakana}\\d+#]*|[=$%]`,
  'gu',
);

const CONTRACTIONS: [RegExp, string][] = [
  [/\bi ?['’]?m\b/gi, 'i am'],
  [/\bcan['’]?t\b|\bcannot\b/gi, 'can not'],
  [/\bwon['’]t\b/gi, 'will not'],
  [/n['’]t\b|(?<=\b(?:do|does|did|is))nt\b/gi, ' not'],
  [/ ?['’]re\b/gi, ' are'],
  [/ ?['’]ve\b/gi, ' have'],
  [/ ?['’]ll\b/gi, ' will'],
  [/ ?['’]d\b/gi, ' would'],
];

/** Word classes, by which what is learnt of one word carries over to its likes. */
const CLASSES = Object.entries({
  ...KINDS,
  family: TRAITS.family,
  colleague: TRAITS.colleague,
  work: TRAITS.work,
  preference: TRAITS.preference,
  decision: TRAITS.decision,
  identity: TRAITS.identity,
  deadline: TRAITS.deadline,
  lasting: TRAITS.lasting,
  sensitive: TRAITS.sensitive,
  wish: TRAITS.wish,
  tool: NAMES.tool,
  oneself: CLAUSES.oneself,
});

function shapeOf(token: string): string {
  if (token.startsWith(OPAQUE)) return 'QUOTE';
  if (/^\d/.test(token)) return 'NUMBER';
  if (token.length > 1 && NAMES.tool.whole.test(token)) return 'TOOL';
  return NAMES.givenName.whole.test(token) ? 'NAME' : token.toLowerCase();
}

/** Who or what a clause opens with. Each word class is learnt apart for each. */
function voiceOf(text: string): string {
  if (/^(?:we|our)\b|^(?:我们|咱)/i.test(text)) return 'we';
  if (/^my\b|^我的/i.test(text)) return 'my';
  if (/^i\b|^我/i.test(text)) return 'i';
  return /^(?:the|this|that|it)\b|^[这那该]/i.test(text) ? 'the' : 'other';
}

type Feature = [name: string, value: number];

/** The patterns that a passage shows. Training and judging both go through here. */
export function featuresOf(prose: string): Feature[] {
  const text = CONTRACTIONS.reduce((spelt, [short, long]) => spelt.replace(short, long), prose);
  const tokens = (text.match(TOKEN) ?? []).slice(0, MAX_TOKENS).map(shapeOf);
  const voice = voiceOf(text);
  const features = new Map([[`voice:${voice}`, 1]]);
  const reach = languageOf(text) === 'zh' ? FULL_WEIGHT_TOKENS * 2 : FULL_WEIGHT_TOKENS;
  for (const [index, token] of tokens.entries()) {
    const value = Math.min(1, reach / (index + 1)) ** 2;
    const names = [token, `${tokens[index - 1] ?? '^'} ${token}`];
    if (index > 0 && index < OPENING_TOKENS) names.push(`^ ${tokens.slice(0, index + 1).join(' ')}`);
    for (const name of names) if (!features.has(name)) features.set(name, value);
  }
  if (tokens.length < MIN_TOKENS) features.set('is:short', 1);
  for (const [name, cue] of CLASSES) {
    if (cue.anywhere.test(text)) features.set(`is:${name}`, 1).set(`${voice}:${name}`, 1);
  }
  if (CLAUSES.passing.opening.test(text)) features.set('is:passing', 1);
  if (/ \p{Lu}\p{Ll}/u.test(text)) features.set('is:named', 1);
  return [...features];
}

const OPAQUE_RUN = new RegExp(`${OPAQUE}+`, 'g');
/** Enough to tell what a passage is doing, and a bound on the model's work. */
const EMBEDDED_LENGTH = 160;

export function forEmbedding(prose: string): string {
  return prose
    .replace(OPAQUE_RUN, '"x"')
    .replace(/ ?[.!。！]$/, '')
    .slice(0, EMBEDDED_LENGTH);
}
