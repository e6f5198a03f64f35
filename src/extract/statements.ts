import type { Span } from '../lang/text';
import { type Clause, splitClauses } from './clauses';
import { CLAUSES, KINDS, TRAITS } from './cues';
import { type Reach, reachOf } from './instructions';
import type { Sentence } from './sentences';

/** A run of clauses that can stand alone, and so might be a memory. */
export interface Passage {
  span: Span;
  /** Its first full clause as prose, with any phrase that leads into it. */
  head: string;
  /** Set for an instruction to Claude. */
  reach?: Reach;
  /** A wish that trails a fact, as in "at most 500k, hoping for 450k". */
  trailingWish?: boolean;
}

const MAX_LEAD_IN_WORDS = 9;
/** A longer phrase has most likely run on into its clause without a comma. */
const MIN_LEAD_IN_ALONE = 20;
const NAMED_SUBJECT = new RegExp(`^[A-Z]\\w+ (?=[a-z])${CLAUSES.thirdPersonVerb.source}`);
const BARE_NAME = /^[A-Z][\w&-]*(?: [A-Z]\w*)?$/;

function isLeadIn(text: string): boolean {
  if (CLAUSES.leadInEnd.closing.test(text) || BARE_NAME.test(text)) return true;
  const words = text.split(' ');
  // "When I travel" leads in; "At work we use Go" is whole.
  const runsOn = words.slice(2).some((word) => CLAUSES.subjectPronoun.whole.test(word));
  return CLAUSES.leadIn.opening.test(text) && words.length <= MAX_LEAD_IN_WORDS && !runsOn;
}

const hasOwnSubject = (text: string): boolean =>
  CLAUSES.speaker.opening.test(text) || NAMED_SUBJECT.test(text);

const isTrailingWish = (text: string): boolean =>
  CLAUSES.hoping.opening.test(text) && (/\d/.test(text) || KINDS.money.anywhere.test(text));

/** Whether a clause narrows or continues the passage that `head` opens. */
function continues(head: string, { text, link }: Clause): boolean {
  if (CLAUSES.passing.opening.test(text) || isTrailingWish(text)) return false;
  if (CLAUSES.passing.opening.test(head)) return !hasOwnSubject(text) && !TRAITS.work.opening.test(text);
  return !hasOwnSubject(text) || link === 'but' || link === 'because';
}

/** After a request, a clause is more of the request unless it turns to the user or their work. */
const turnsToUser = (text: string): boolean =>
  hasOwnSubject(text) || TRAITS.work.anywhere.test(text) || TRAITS.identity.opening.test(text);

/** "As a nurse" says something by itself; "For this one" and "You are my editor" say nothing of the user. */
function standsAlone({ head }: Passage): boolean {
  const isDangling = head.length < MIN_LEAD_IN_ALONE && isLeadIn(head) && !isStatementOfSelf(head);
  return !isDangling && !CLAUSES.listener.opening.test(head);
}

const isStatementOfSelf = (text: string): boolean =>
  TRAITS.identity.opening.test(text) || TRAITS.correction.anywhere.test(text);

/** The passages of one sentence. Questions, commands and what hangs on an "if" are left out. */
export function findPassages(prose: string, sentence: Sentence): Passage[] {
  const clauses = splitClauses(prose, sentence);
  const [first] = clauses;
  const reach = reachOf(sentence.text, clauses);
  if (first && reach) return [{ span: [first.span[0], sentence.span[1]], head: sentence.text, reach }];

  const passages: Passage[] = [];
  let open: Passage | undefined;
  let isLeadingIn = false;
  let followsRequest = false;
  for (const clause of clauses) {
    if (clause.kind === 'condition') break;
    if (clause.kind !== 'statement') {
      open = undefined;
      followsRequest = true;
    } else if (open && (isLeadingIn || continues(open.head, clause))) {
      open.span = [open.span[0], clause.span[1]];
      if (isLeadingIn) open.head = prose.slice(...open.span);
      isLeadingIn &&= isLeadIn(clause.text);
    } else if (!followsRequest || turnsToUser(clause.text)) {
      const trailingWish = open !== undefined && isTrailingWish(clause.text);
      open = { span: clause.span, head: clause.text, trailingWish };
      isLeadingIn = isLeadIn(clause.text);
      passages.push(open);
    }
  }
  return passages.filter(standsAlone);
}
