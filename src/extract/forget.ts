import type { Span } from '../lang/text';
import { ANCHORS } from './cues';
import { ownSpeech } from './frames';
import { proseOf } from './prose';
import { type Sentence, splitSentences } from './sentences';

export interface ForgetRequest {
  /** The words that name what to forget. Empty for "forget what I just said". */
  topic: string;
  /** It points at something said a moment ago. */
  recent: boolean;
  /** The request itself, which states nothing to keep. */
  span: Span;
}

const POLITE = `(?:${ANCHORS.polite.source}[,，]? ?){0,4}`;
const CLAUSE_START = '(?<=^|[,，;；] ?)';
const TOPIC = '[^,，;；.。!！?？—]{0,120}';
const MENTIONS_FORGETTING = ANCHORS.forget.anywhere;
const REQUEST = new RegExp(
  `${CLAUSE_START}(?<polite>${POLITE})(?<verb>${ANCHORS.forget.source}) ?(?<said>${ANCHORS.whatISaid.source})? ?(?<topic>${TOPIC}(?:[.,]\\w${TOPIC})?)`,
  'id',
);
/** 把刚才的报价忘掉 puts the topic first. */
const TOPIC_FIRST = new RegExp(
  `${CLAUSE_START}(?<polite>${POLITE})把(?<said>${ANCHORS.whatISaid.source})?(?<topic>${TOPIC}?)(?<verb>忘[掉了记]|从记忆[里中]删)`,
  'id',
);
const TAIL = new RegExp(
  `(?: ?(?:${ANCHORS.saidBefore.source}|\\bplease\\b|\\b(?:and|then) .*|[吧了哦啊]))+$`,
  'i',
);
const TAG = /【记忆锚点[-－—:：]忽略】[:： ]?([^\n。，]{1,120})/;

function readRequest(text: string, sentence: Sentence, isAlone: boolean): ForgetRequest | undefined {
  const match = TOPIC_FIRST.exec(sentence.text) ?? REQUEST.exec(sentence.text);
  const where = match?.indices?.groups?.topic;
  if (!match?.groups || !where) return undefined;
  const { polite = '', verb = '', said } = match.groups;
  const [offset] = sentence.span;
  const named = text.slice(offset + where[0], offset + where[1]).trim();
  const topic = named.replace(TAIL, '').trim();
  const recent = ANCHORS.recent.anywhere.test(match[0]);
  const isAsked = /please|you|[请你帮把]/i.test(polite + match[0].charAt(0));
  // In Chinese, 忘了… with no "please" is how one says "I forgot".
  if (/^忘[记了]/.test(verb) && !isAsked && !(said && /^忘记(?!了)/.test(match[0]))) return undefined;

  const span: Span = [offset + match.index, offset + match.index + match[0].length];
  const pointsAtLast =
    topic === ''
      ? Boolean(said)
      : /remember|记[住着]?$/i.test(verb) && /^(?:that|this|it|这个)$/i.test(topic);
  if (pointsAtLast || (topic === '' && /remember that$/i.test(verb)))
    return { topic: '', recent: true, span };
  if (topic === '' || ANCHORS.notATopic.closing.test(topic) || /^to |^(?:it|that|this)$/i.test(topic))
    return undefined;
  // "Forget the tests, just write the code" steers the task; it names nothing that was said.
  const namesMemory =
    said !== undefined || ANCHORS.saidBefore.anywhere.test(named) || /memor|note/i.test(verb);
  const isWholeMessage = isAlone && match[0].length >= sentence.text.length - 1;
  return namesMemory || isAsked || isWholeMessage ? { topic, recent, span } : undefined;
}

/** Reads "forget what I said about the quote" and 请忘记刚才的报价, but not "forget it, let's try again". */
export function findForgetRequest(text: string): ForgetRequest | undefined {
  if (!MENTIONS_FORGETTING.test(text) && !TAG.test(text)) return undefined;
  const prose = proseOf(text);
  const tag = TAG.exec(prose);
  if (tag?.[1]) return { topic: tag[1].trim(), recent: false, span: [tag.index, tag.index + tag[0].length] };
  const all = splitSentences(prose);
  const [opening] = all;
  for (const sentence of new Set([
    ...ownSpeech(all),
    ...(opening && /^(?:please )?forget|^请?忘/i.test(opening.text) ? [opening] : []),
  ])) {
    const request = readRequest(text, sentence, all.length === 1);
    if (request) return request;
  }
  return undefined;
}
