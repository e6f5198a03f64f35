import { withSubject } from '../../../src/chat/state';
import { findAnchors } from '../../../src/judge/exact/anchors';
import { findForgetRequest } from '../../../src/judge/exact/forget';
import { unlessPasted } from '../../../src/judge/exact/pastes';
import { REDACTED } from '../../../src/judge/exact/secrets';
import { splitSentences } from '../../../src/judge/exact/sentences';
import { plainCandidate } from '../../../src/judge/model/describe';

// A judge that knows the tests' sentences, so that no test of the engine rests on a model's opinion.

const STATEMENT = /^(?:I|My|We|Our|The budget)\b(?! really like number)|^我|^预算/;
const CLIENT = /(?<=client (?:called )?)[A-Z]\w+|(?<=客户是)[^。]+/;
const SECRET = /(?<=opens with )\w+/g;
const REPORT = /(?<=^I've (?:sent|finished) )[^,.]+/;
const CORRECTION = /(?<=^sorry,? ).+/;
const LOOSE_FORGET = /(?<=^Olvida lo de ).+/;
const INSTRUCTION = /^(?:Always|Never|Answer|Reply) /;

/** Things that have one value at a time: how each is known, and its value. */
const THINGS = [
  [/budget|预算/, /\d+/],
  [/live in|moved to|based in/, /Paris|Berlin|Rome|Lyon|Lisbon|Oslo|Reykjavik/],
  [/SQL|MongoDB/, /\w*SQL\w*|MongoDB/],
  [/day rate|^\d+\b/, /\d+/],
  [/^I use Neovim/, /Neovim/],
];

function describe(message, span, at, subject) {
  const candidate = plainCandidate(message, span, at);
  const { text } = candidate;
  const isIdentity = /^I (?:live in|moved to)/.test(text);
  return {
    ...candidate,
    section: /diabetes/.test(text) ? 'health' : /rate|budget/.test(text) ? 'work' : 'me',
    ...(subject && !isIdentity && { subject }),
    ...(isIdentity && { label: 'identity' }),
    ...(/need to/.test(text) && { label: 'todo' }),
    ...(/diabetes/.test(text) && { sensitive: true }),
    ...(INSTRUCTION.test(text) && { type: 'preference', standing: true, section: 'answer' }),
  };
}

function unasked({ text, previousReply }) {
  const fix = CORRECTION.exec(text);
  if (fix) return [{ span: [fix.index, text.length] }];
  if (previousReply?.endsWith('?')) return [{ span: [0, text.length], told: { context: previousReply } }];
  return splitSentences(text).filter((one) => STATEMENT.test(one.text) && !one.text.includes(REDACTED));
}

function read(turn) {
  const { text, at, pasted, verbatim } = turn;
  const client = CLIENT.exec(text)?.[0];
  const state = client ? withSubject(turn.state, client) : turn.state;
  const secrets = [...text.matchAll(SECRET)].map(({ 0: value, index }) => [index, index + value.length]);
  const toCandidate = ({ span, told }) => ({ ...describe(text, span, at, state.subjects[0]), ...told });
  if (verbatim)
    return { candidates: [toCandidate({ span: [0, text.length] })], state, secrets, corrects: false };

  const exact = unlessPasted(findForgetRequest(text), pasted);
  const topic = LOOSE_FORGET.exec(text)?.[0];
  const forget = exact ?? (topic && { topic, recent: false, erase: false });
  const anchors = findAnchors(text, at);
  const done = REPORT.exec(text)?.[0];
  const isFree = ({ span }) =>
    ![...anchors.map((one) => one.span), ...secrets].some(([from, to]) => from < span[1] && span[0] < to);
  const found = (forget ? [] : unasked(turn).filter(isFree)).map((one) => ({
    ...toCandidate(one),
    explicit: false,
    confidence: 0.9,
    ...(done && { isReport: true }),
  }));
  return {
    candidates: [...anchors.map(toCandidate), ...found],
    state,
    secrets,
    corrects: CORRECTION.test(text),
    ...(forget && { forget: { ...forget, unsure: false } }),
    ...(done && { done }),
    ...(text.startsWith('Off the record') && { offRecord: true }),
  };
}

export function scriptedVerdict([{ text: earlier }, { text: later }]) {
  if ([earlier, later].every((text) => /^I use (?:Vim|Emacs)/.test(text))) return 'unsure';
  const value = THINGS.find(([name]) => name.test(earlier) && name.test(later))?.[1];
  const [was, is] = [earlier, later].map((text) => value?.exec(text)?.[0]);
  if (!was || !is) return 'distinct';
  if (was !== is) return / and /.test(earlier) ? 'unsure' : 'changed';
  const saysMore = /by the river|for all my/;
  return saysMore.test(later) && !saysMore.test(earlier) ? 'distinct' : 'same';
}

export const scriptedJudge = () => ({
  read: async (turns) => turns.map(read),
  compare: async (pairs) => pairs.map(scriptedVerdict),
});
