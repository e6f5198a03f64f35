import type { Span } from '../lang/text';
import type { Candidate } from '../memory/candidate';
import { findAnchors } from './anchors';
import { circumstancesOf } from './context';
import { ANCHORS } from './cues';
import { finishedTask, reportsDone } from './done';
import { type ForgetRequest, findForgetRequest } from './forget';
import { ownSpeech } from './frames';
import { lengthOf, pasteOf, SHORT_PASTE, unlessPasted } from './pastes';
import { overlaps, proseOf } from './prose';
import { mayTellSecret } from './secrets';
import { type Sentence, splitSentences } from './sentences';
import { findPassages, type Passage } from './statements';
import { nextSubject, subjectOf } from './subjects';

export interface Message {
  /** Block-free and redacted. */
  text: string;
  at: number;
  pasted: Span[];
  /** What the chat was about before this message. */
  chatSubject?: string;
  /** It follows the message before it in the batch, in the same chat, and so takes over its subject. */
  continues?: boolean;
  previousReply?: string;
}

export interface PlacedPassage extends Passage {
  /** The whole passage as prose. */
  prose: string;
  pasted: boolean;
  /** What the rest of the message adds to its logit. */
  bias: number;
  /** What the chat was about at this point of the message. */
  chatSubject: string | undefined;
}

/** All that patterns alone can tell about a message. */
interface Reading {
  anchors: Candidate[];
  passages: PlacedPassage[];
  subject: string | undefined;
  forget: ForgetRequest | undefined;
  done: string | undefined;
}

/** People speak of themselves at the start or the end of a long message; the middle is material. */
const READ_AT_START = 3000;
const READ_AT_END = 1000;
const MAX_PASSAGES = 24;
const MAX_PASSAGE_LENGTH = 400;

/** Long pastes are opaque, and the typed words around them still count. */
function readableSentences({ text, pasted }: Message): { prose: string; sentences: Sentence[] } {
  const prose = proseOf(
    text,
    pasted.filter((paste) => lengthOf(paste) > SHORT_PASTE),
  );
  if (prose.length <= READ_AT_START + READ_AT_END) return { prose, sentences: splitSentences(prose) };
  const start = splitSentences(prose, [0, READ_AT_START]).slice(0, -1);
  const end = splitSentences(prose, [prose.length - READ_AT_END, prose.length]).slice(1);
  return { prose, sentences: [...start, ...end] };
}

export function readMessage(message: Message, knownSubjects: readonly string[]): Reading {
  const { text, at, pasted } = message;
  const { prose, sentences: all } = readableSentences(message);
  const sentences = ownSpeech(all);
  const circumstances = circumstancesOf(sentences);
  const request = findForgetRequest(text);
  const forget = unlessPasted(request, pasted);
  const anchors = findAnchors(text, at);
  const taken = [...anchors.map(({ span }) => span), ...(request ? [request.span] : [])];

  const passages: PlacedPassage[] = [];
  const subjects: { from: number; subject: string | undefined }[] = [];
  let subject = message.chatSubject;
  let done: string | undefined;
  for (const sentence of sentences) {
    if (passages.length >= MAX_PASSAGES) break;
    subject = nextSubject(sentence.text, subject, knownSubjects);
    subjects.push({ from: sentence.span[0], subject });
    for (const passage of findPassages(prose, sentence)) {
      const { span } = passage;
      const isPasted = pasteOf(span, pasted) !== undefined;
      const words = text.slice(...span);
      if (lengthOf(span) > MAX_PASSAGE_LENGTH || mayTellSecret(words)) continue;
      if (!isPasted && reportsDone(prose.slice(...span))) done ??= finishedTask(words);
      if (taken.some((other) => overlaps(other, span)) || ANCHORS.remember.opening.test(words)) continue;
      const spoken = prose.slice(...span);
      const bias = circumstances(spoken, sentence, subject !== undefined);
      passages.push({ ...passage, prose: spoken, pasted: isPasted, bias, chatSubject: subject });
    }
  }
  for (const anchor of anchors) {
    const around = subjects.findLast(({ from }) => from <= anchor.span[0]) ?? {
      subject: message.chatSubject,
    };
    const about = subjectOf(anchor.text, around.subject, knownSubjects);
    if (about) anchor.subject = about;
  }
  return { anchors, passages, subject, forget, done };
}
