import type { Span } from '../../lang/text';
import { CLAUSES } from './cues';
import { trimSpan } from './prose';
import { isQuestion, type Sentence } from './sentences';

export interface Clause {
  /** As prose, without the words that link it to the one before and without a closing mark. */
  text: string;
  span: Span;
  link: 'also' | 'but' | 'because' | undefined;
  kind: 'statement' | 'question' | 'command' | 'condition';
}

const { also, but, because, speaker, asking, command, runOnAsking, filler, hoping } = CLAUSES;
const LINKS = ['also', 'but', 'because'] as const;
const HAN = String.raw`[\u4e00-\u9fff]`;

/** As in "My wife and I", where "and" joins no clauses. */
const BARE_SUBJECT = String.raw`(?:^|, )(?:my |our )?\w{1,20}`;

const CLAUSE_BREAK = new RegExp(
  [
    String.raw`[，；：]|[,;:](?=\s|${HAN})|\s[-–]{1,2}\s|—+|(?<=${HAN}) (?=${HAN})`,
    `[(（](?=${speaker.source})`,
    `(?<!${also.source}|${but.source}|,|${BARE_SUBJECT}) (?=(?:${also.source}|${but.source}) (?:${speaker.source}|${asking.source}|${hoping.source}|${CLAUSES.passing.source}))`,
    ` (?=(?:so|then) ${command.source}|and (?:give|tell|show|write|suggest|recommend|explain)\\b)`,
    `(?<!\\b(?:such|well|long|soon|much|far|same|just|and|but|,)) (?=${because.source} ${speaker.source})`,
    `(?<!\\b(?:you|to|and|so|but|or|that|know|me|on|about|can|will|of)|,) (?=${runOnAsking.source})`,
    `(?<=${HAN}{4})(?<![请你能以烦来再先])(?=${runOnAsking.source})`,
  ].join('|'),
  'gi',
);

/** A Latin name before a verb, as in "Acme uses MySQL and Globex uses Postgres". */
const SECOND_PARTY = new RegExp(` (?=(?:and|but|while) [A-Z]\\w+ ${CLAUSES.thirdPersonVerb.source})`, 'g');

const CLOSING_MARKS = '.!?。！？ ';
const MAX_FILLERS = 4;

function withoutClosingMarks(text: string): string {
  let end = text.length;
  while (end > 0 && CLOSING_MARKS.includes(text.charAt(end - 1))) end--;
  return text.slice(0, end);
}

function kindOf(text: string): Clause['kind'] {
  if (CLAUSES.condition.opening.test(text)) return 'condition';
  if (asking.opening.test(text) || CLAUSES.questionWord.anywhere.test(text)) return 'question';
  return command.opening.test(text) ? 'command' : 'statement';
}

function readClause(prose: string, range: Span): Clause {
  let span = trimSpan(prose, range);
  let link: Clause['link'];
  for (let count = 0; count < MAX_FILLERS; count++) {
    // The mark after the clause is included, since some words are fillers only before a comma or colon.
    const ahead = prose.slice(span[0], span[1] + 1);
    const fillerWords = filler.opening.exec(ahead)?.[0];
    const linking = fillerWords ? undefined : LINKS.find((name) => CLAUSES[name].opening.test(ahead));
    const skipped = fillerWords ?? (linking && CLAUSES[linking].opening.exec(ahead)?.[0]);
    if (!skipped) break;
    link = linking ?? link;
    span = trimSpan(prose, [Math.min(span[0] + skipped.length, span[1]), span[1]]);
  }
  const bracket = prose.slice(...span).search(/[)）]/);
  if (bracket >= 0 && /[(（]/.test(prose.charAt(range[0] - 1))) span = [span[0], span[0] + bracket];
  const text = withoutClosingMarks(prose.slice(...span));
  return { text, span, link, kind: kindOf(text) };
}

/** A question mark belongs to the last clause, unless an earlier one asks and the last gives a reason. */
function markQuestion(clauses: Clause[]): void {
  const last = clauses.at(-1);
  if (!last) return;
  if (CLAUSES.tagQuestion.whole.test(last.text)) {
    for (const clause of clauses) clause.kind = 'question';
  } else if (speaker.opening.test(last.text) && clauses.some(({ kind }) => kind === 'question')) {
    last.span = [last.span[0], last.span[0] + last.text.length];
  } else {
    last.kind = 'question';
  }
}

export function splitClauses(prose: string, sentence: Sentence): Clause[] {
  const [offset, end] = sentence.span;
  const breaks = [...sentence.text.matchAll(CLAUSE_BREAK), ...sentence.text.matchAll(SECOND_PARTY)];
  const clauses: Clause[] = [];
  let from = offset;
  for (const { 0: mark, index } of breaks.sort((a, b) => a.index - b.index)) {
    if (offset + index > from) clauses.push(readClause(prose, [from, offset + index]));
    from = Math.max(from, offset + index + mark.length);
  }
  clauses.push(readClause(prose, [from, end]));
  const spoken = clauses.filter(({ text }) => text !== '');
  if (isQuestion(sentence.text)) markQuestion(spoken);
  return spoken;
}
