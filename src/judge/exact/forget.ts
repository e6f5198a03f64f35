import type { Span } from '../../lang/text';
import { ANCHORS } from './cues';
import { ownSpeech } from './frames';
import { proseOf } from './prose';
import { type Sentence, splitSentences } from './sentences';

export interface ExactForgetRequest {
  /** The words that name what to forget. Empty for "forget what I just said". */
  topic: string;
  /** It points at something said a moment ago. */
  recent: boolean;
  /** It plainly says to delete. */
  erase: boolean;
  /** The request itself, which states nothing to keep. */
  span: Span;
}

const { forget, forgetAfterTopic, whatISaid, saidBefore } = ANCHORS;

const OPENING = `(?<=^|[,，;；] ?)(?:${ANCHORS.polite.source}[,，]? ?){0,4}`;
const TOPIC = '[^,，;；.。!！?？—]{0,120}';
const SAID = `(?<said>${whatISaid.source})?`;
const REQUEST = new RegExp(
  `${OPENING}(?<verb>${forget.source}) ?${SAID} ?(?<topic>${TOPIC}(?:[.,]\\w${TOPIC})?)`,
  'id',
);
/** 把刚才的报价忘掉 puts the topic first. */
const TOPIC_FIRST = new RegExp(
  `${OPENING}把${SAID}(?<topic>${TOPIC}?)(?<verb>${forgetAfterTopic.source})`,
  'id',
);
const AFTER_TOPIC = new RegExp(`(?: ?(?:${saidBefore.source}|${ANCHORS.afterTopic.source})){1,3}$`, 'i');
const TAG = /【记忆锚点[-－—:：]忽略】[:： ]?([^\n。，]{1,120})/;

function readRequest(text: string, sentence: Sentence, isAlone: boolean): ExactForgetRequest | undefined {
  const match = TOPIC_FIRST.exec(sentence.text) ?? REQUEST.exec(sentence.text);
  const where = match?.indices?.groups?.topic;
  if (!match?.groups || !where) return undefined;
  const { verb = '', said } = match.groups;
  const [offset] = sentence.span;
  const span: Span = [offset + match.index, offset + match.index + match[0].length];
  const named = text.slice(offset + where[0], offset + where[1]).trim();
  const topic = named.replace(AFTER_TOPIC, '').trim();
  const isAsked = ANCHORS.entreating.anywhere.test(match[0].slice(0, match[0].indexOf(verb)));
  const isOfMemory = ANCHORS.memory.anywhere.test(verb);
  if (ANCHORS.forgot.opening.test(verb) && !isAsked) return undefined;

  const isVague = topic === '' || ANCHORS.bareReference.whole.test(topic);
  const erase = ANCHORS.erasing.anywhere.test(verb);
  if (isVague) return said || isOfMemory ? { topic: '', recent: true, erase, span } : undefined;
  if (ANCHORS.notATopic.closing.test(topic)) return undefined;
  // "Forget the tests, just write the code" steers the task; it names nothing that was said.
  const namesWhatWasSaid = said !== undefined || isOfMemory || saidBefore.anywhere.test(named);
  const isWholeMessage = isAlone && match[0].length >= sentence.text.length - 1;
  const isMeant = namesWhatWasSaid || isAsked || (isWholeMessage && !ANCHORS.mayBeForgot.opening.test(verb));
  return isMeant ? { topic, recent: ANCHORS.recent.anywhere.test(match[0]), erase, span } : undefined;
}

/** Reads "forget what I said about the quote" and 请忘记刚才的报价, but not "forget it, let's try again". */
export function findForgetRequest(text: string): ExactForgetRequest | undefined {
  if (![forget.anywhere, forgetAfterTopic.anywhere, TAG].some((pattern) => pattern.test(text)))
    return undefined;
  const prose = proseOf(text);
  const tag = TAG.exec(prose);
  if (tag?.[1])
    return {
      topic: tag[1].trim(),
      recent: false,
      erase: false,
      span: [tag.index, tag.index + tag[0].length],
    };
  const all = splitSentences(prose);
  // An opening request stands even if its topic sounds like a frame: "forget what I said about the translation".
  const opening = all.slice(0, 1).filter((sentence) => REQUEST.exec(sentence.text)?.index === 0);
  for (const sentence of [...opening, ...ownSpeech(all)]) {
    const request = readRequest(text, sentence, all.length === 1);
    if (request) return request;
  }
  return undefined;
}
