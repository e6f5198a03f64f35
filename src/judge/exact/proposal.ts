import { ANCHORS } from './cues';
import { isQuestion, splitSentences } from './sentences';

const ORDINALS = ['first', 'second', 'third', 'fourth'] as const;
const MAX_PROPOSAL_LENGTH = 300;
const MAX_REPLY_LENGTH = 20_000;

const NUMBERED =
  /^(?:#{1,4} )?\**(?:\d[.)、]|(?:option|plan|approach) \w{1,5}\b[:.)]?|方案[一二三四\dA-D][:：、]?)\**(.+)/gim;
const BULLETED = /^[-*•] (.+)/gm;

function optionsIn(reply: string): string[] {
  const numbered = [...reply.matchAll(NUMBERED)];
  const items = numbered.length > 1 ? numbered : [...reply.matchAll(BULLETED)];
  return items.map(([, item = '']) => item);
}

function chosenWords(message: string, reply: string): string | undefined {
  const options = optionsIn(reply);
  const position = ORDINALS.findIndex((ordinal) => ANCHORS[ordinal].anywhere.test(message));
  if (position >= 0) return options[position];
  if (ANCHORS.last.anywhere.test(message)) return options.at(-1);
  const statements = splitSentences(reply).filter(({ text }) => !isQuestion(text));
  return (statements.find(({ text }) => ANCHORS.proposing.anywhere.test(text)) ?? statements[0])?.text;
}

/** The words of Claude's reply that a message such as "yes, go with the second" accepts. */
export function findProposal(message: string, reply = ''): string | undefined {
  const words = chosenWords(message, reply.slice(0, MAX_REPLY_LENGTH));
  return words?.replaceAll('**', '').trim().slice(0, MAX_PROPOSAL_LENGTH) || undefined;
}
