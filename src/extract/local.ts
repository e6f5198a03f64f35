import type { Candidate } from '../memory/candidate';
import type { Models } from '../models/models';
import { judge } from './classifier';
import { type Example, learnFrom } from './corrections';
import { findProposal } from './proposal';
import { type Message, readMessage } from './reading';
import { selectCandidates } from './select';

export type { Message } from './reading';

interface ExtractOptions {
  minConfidence: number;
  examples: readonly Example[];
  knownSubjects: readonly string[];
}

export interface Extraction {
  candidates: Candidate[];
  /** What the chat is now about. */
  subject?: string;
  /** An empty topic means the last thing said. */
  forget?: { topic: string; recent: boolean; erase: boolean };
  /** The words that name a to-do reported as finished. Empty for a bare "done". */
  done?: string;
  /** Claude's words that the user accepted. */
  proposal?: string;
}

/** One extraction for each message. The batch shares its calls to the model. */
export async function extractLocally(
  messages: readonly Message[],
  { minConfidence, examples, knownSubjects }: ExtractOptions,
  models: Models | undefined,
): Promise<Extraction[]> {
  let lastSubject: string | undefined;
  const readings = messages.map((message) => {
    const chatSubject = message.continues ? lastSubject : message.chatSubject;
    const reading = readMessage({ ...message, chatSubject }, knownSubjects);
    lastSubject = reading.subject;
    return { message, ...reading };
  });
  const allPassages = readings.flatMap(({ passages }) => passages);
  const chances = (await judge(allPassages, models)).values();
  const policy = { minConfidence, knownSubjects, correct: learnFrom(examples) };

  return readings.map(({ message, anchors, passages, subject, forget, done }) => {
    const judged = passages.map((passage) => ({ ...passage, confidence: chances.next().value ?? 0 }));
    const proposal = findProposal(message.text, message.previousReply);
    return {
      candidates: [...anchors, ...selectCandidates(judged, message, policy)],
      ...(subject && { subject }),
      ...(forget && { forget: { topic: forget.topic, recent: forget.recent, erase: forget.erase } }),
      ...(done !== undefined && { done }),
      ...(proposal && { proposal }),
    };
  });
}
