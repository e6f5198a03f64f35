import type { Span } from '../lang/text';
import { type Clause, splitClauses } from './clauses';
import { CLAUSES, TRAITS } from './cues';
import { isQuestion, type Sentence } from './sentences';

/** A run of clauses that can stand alone, and so might be a memory. */
export interface Passage {
  span: Span;
  /** Its first full clause as prose, with any phrase that leads into it. */
  head: string;
  /** `always` and `chat` are instructions to Claude: for good, or for this chat. */
  kind: 'statement' | 'always' | 'chat';
  /** A wish that trails a fact, as in "at most 500k, hoping for 450k". */
  trailingWish?: boolean;
}

const MAX_LEAD_IN_WORDS = 9;
/** A longer phrase has most likely run on into its clause without a comma. */
const MIN_LEAD_IN_ALONE = 20;
const NAMED_SUBJECT = /^[A-Z]\w+ (?:uses|is|has|runs|wants|prefers|needs)\b/;

function isLeadIn({ text }: Pick<Clause, 'text'>): boolean {
  if (CLAUSES.leadInEnd.closing.test(text)) return true;
  const isPhrase =
    text.split(' ').length <= MAX_LEAD_IN_WORDS && !/ (?:i|we)\b/i.test(text.replace(/^when\w* \w+/i, ''));
  return (CLAUSES.leadIn.opening.test(text) && isPhrase) || /^[A-Z][\w&-]*(?: [A-Z]\w*)?$/.test(text);
}

const hasOwnSubject = ({ text }: Clause): boolean =>
  CLAUSES.speaker.opening.test(text) || NAMED_SUBJECT.test(text);

const isTrailingWish = ({ text }: Clause): boolean =>
  CLAUSES.hoping.opening.test(text) && /\d|[十百千]万/.test(text);

/** Whether a clause narrows or continues the passage that `head` opens. */
function continues(head: string, clause: Clause): boolean {
  if (CLAUSES.passing.opening.test(clause.text) || isTrailingWish(clause)) return false;
  if (CLAUSES.passing.opening.test(head))
    return !hasOwnSubject(clause) && !TRAITS.work.opening.test(clause.text);
  return !hasOwnSubject(clause) || clause.link === 'but' || clause.link === 'because';
}

/** "From now on, code only" and "Always answer in French" speak to Claude; "from now on we use pnpm" doesn't. */
function instructionKind(sentence: Sentence, clauses: Clause[]): Passage['kind'] | undefined {
  const { text } = sentence;
  const isAlways = TRAITS.always.anywhere.test(text);
  if (!isAlways && !TRAITS.fromNow.anywhere.test(text)) return undefined;
  if (isQuestion(text) && !/^(?:can|could|would) you/i.test(text)) return undefined;
  if (!clauses.some((clause) => INSTRUCTION.test(clause.text))) return undefined;
  if (clauses.some((clause) => OWN_RULE.test(clause.text))) return undefined;
  return isAlways && !TRAITS.thisChat.anywhere.test(text) ? 'always' : 'chat';
}

const MARKER = `(?:${TRAITS.always.source}|${TRAITS.fromNow.source})`;
const ADDRESS = `(?:(?:please|(?:can|could|would) you|i(?:['’]d| would)? (?:want|like|need) you to|you (?:should|must)|make sure (?:to|you)) |请你?|你|麻烦你?|我?希望你|回答|回复)`;
const INSTRUCTION = new RegExp(
  `^${ADDRESS}{0,2}(?:${MARKER}(?! ?(?:mind|been|had|have|heard|seen|gets?|fails?|\\w+ed|the|it|this|a|an)\\b)|[^,]{0,60}(?<=${CLAUSES.command.source}.{0,60})${TRAITS.fromNow.source}$)`,
  'i',
);
const OWN_RULE = new RegExp(
  `^${MARKER},? ?(?:(?:i|we|my|our)\\b(?! (?:ask|say|request|paste|send|share|give|mention|want you|need you))|我们|我(?!问|说|发|让|给))|报错|失败|出错|崩溃|\\b(?:it|this|the \\w+) (?:crashes|fails|throws|returns|shows|says)`,
  'i',
);

/** "As a nurse" says something by itself; "For this one" and "You are my editor" say nothing of the user. */
function standsAlone({ head }: Passage): boolean {
  const isDangling =
    isLeadIn({ text: head }) && !TRAITS.identity.opening.test(head) && head.length < MIN_LEAD_IN_ALONE;
  return !isDangling && !CLAUSES.listener.opening.test(head);
}

/** The passages of one sentence. Questions, commands and what hangs on an "if" are left out. */
export function findPassages(prose: string, sentence: Sentence): Passage[] {
  const clauses = splitClauses(prose, sentence);
  const kind = instructionKind(sentence, clauses);
  if (kind) {
    const [first] = clauses;
    return first ? [{ span: [first.span[0], sentence.span[1]], head: sentence.text, kind }] : [];
  }

  const passages: Passage[] = [];
  let open: Passage | undefined;
  let isLeadingIn = false;
  let afterRequest = false;
  for (const clause of clauses) {
    if (clause.kind === 'condition') break;
    if (clause.kind !== 'statement') {
      open = undefined;
      afterRequest = true;
    } else if (open && (isLeadingIn || continues(open.head, clause))) {
      open.span = [open.span[0], clause.span[1]];
      if (isLeadingIn) open.head = prose.slice(...open.span);
      isLeadingIn &&= isLeadIn(clause);
    } else if (
      !afterRequest ||
      hasOwnSubject(clause) ||
      TRAITS.work.anywhere.test(clause.text) ||
      TRAITS.identity.opening.test(clause.text)
    ) {
      const trailingWish = open !== undefined && isTrailingWish(clause);
      open = { span: clause.span, head: clause.text, kind: 'statement', trailingWish };
      isLeadingIn = isLeadIn(clause);
      passages.push(open);
    }
  }
  return passages.filter(standsAlone);
}
