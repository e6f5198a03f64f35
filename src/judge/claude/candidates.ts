import { mentioned } from '../../lang/mentions';
import type { Span } from '../../lang/text';
import type { Candidate } from '../../memory/candidate';
import type { ReviewReason } from '../../memory/record';
import { MAX_CONFIDENCE, NEAR_MISS } from '../exact/confidence';
import { learnFrom } from '../exact/corrections';
import { overlaps, proseOf } from '../exact/prose';
import { mayTellSecret, REDACTED } from '../exact/secrets';
import { plainCandidate } from '../model/describe';
import type { Finding } from './answer';
import { aliasOf, type Brief } from './prompt';

export interface Policy {
  minConfidence: number;
  knownSubjects: readonly string[];
}

type Message = Brief['messages'][number];

const MAX_PER_MESSAGE = 3;
const MAX_LENGTH = 400;
/** A statement may hold a little code or a quoted name, but must be mostly the user's prose. */
const MIN_PROSE_SHARE = 0.5;

/** The candidates of each message. The model only points at words: no word of its own reaches a memory. */
export function toCandidates(findings: readonly Finding[], brief: Brief, policy: Policy): Candidate[][] {
  return brief.messages.map((message, index) => {
    const checked = findings
      .filter((finding) => finding.message === index + 1)
      .flatMap((finding) => check(finding, message, brief, policy) ?? [])
      .sort((a, b) => b.confidence - a.confidence);
    return checked
      .filter(({ span }, rank) => !checked.slice(0, rank).some((surer) => overlaps(surer.span, span)))
      .slice(0, MAX_PER_MESSAGE)
      .sort((a, b) => a.span[0] - b.span[0]);
  });
}

const isKeepable = (words: string): boolean =>
  words.length > 1 && words.length <= MAX_LENGTH && !words.includes(REDACTED) && !mayTellSecret(words);

/** Where the user wrote these very words, outside code and quotation. */
function locate(quote: string, { text }: Message): Span | undefined {
  const start = text.indexOf(quote);
  if (start < 0 || !isKeepable(quote)) return undefined;
  const prose = proseOf(text, []).slice(start, start + quote.length);
  const unmasked = quote.split('').filter((unit, offset) => unit === prose[offset]).length;
  return unmasked >= quote.length * MIN_PROSE_SHARE ? [start, start + quote.length] : undefined;
}

function check(finding: Finding, message: Message, brief: Brief, policy: Policy): Candidate | undefined {
  const quote = finding.quote.trim();
  const proposal = finding.proposal.trim();
  const span = locate(quote, message);
  const wasProposed = [message.previousReply, message.reply].some((reply) => reply?.includes(proposal));
  if (!span || (proposal && !(wasProposed && isKeepable(proposal)))) return undefined;

  const { confidence } = learnFrom(brief.examples)(
    proposal || quote,
    Math.min(finding.confidence, MAX_CONFIDENCE),
  );
  if (confidence <= 0 || confidence < policy.minConfidence - NEAR_MISS) return undefined;

  const described = proposal
    ? { ...plainCandidate(proposal, [0, proposal.length], message.at), quote, span }
    : plainCandidate(message.text, span, message.at);
  const { sensitive } = finding;
  const subject = mentioned(described.text, policy.knownSubjects)[0];
  const related = brief.memories.find((_, index) => aliasOf(index) === finding.memory);
  const reasons: Partial<Record<ReviewReason, boolean>> = {
    proposal: proposal !== '',
    pasted: message.pasted.some((paste) => overlaps(paste, span)),
    sensitive,
    unsure: confidence < policy.minConfidence,
  };
  const review = (Object.keys(reasons) as ReviewReason[]).find((reason) => reasons[reason]);
  return {
    ...described,
    type: proposal ? 'decision' : finding.type,
    stance: finding.stance,
    confidence,
    explicit: false,
    ...(sensitive && { sensitive }),
    ...(subject && { subject }),
    ...(review && { review }),
    ...(related && finding.action !== 'add' && { relation: { kind: finding.action, memoryId: related.id } }),
  };
}
