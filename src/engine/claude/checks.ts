import { readVerbatim } from '../../core/read';
import { type Brief, shownOf } from '../../judge/claude/prompt';
import { REDACTED } from '../../judge/exact/secrets';
import type { Candidate } from '../../memory/candidate';
import type { Account } from '../account';
import { describeAll } from '../describe';

type Message = Brief['messages'][number];

/** The judge reads all that the API would see of these messages, and a part that holds a secret is left out. */
export async function withoutSecrets({ judge }: Account, messages: readonly Message[]): Promise<Message[]> {
  const parts = messages.flatMap((message) =>
    Object.values(shownOf(message)).flatMap((text) => (text ? { text, at: message.at } : [])),
  );
  const described = await readVerbatim(judge, parts);
  const clean = new Set<string | undefined>(parts.filter((_, row) => described[row]).map(({ text }) => text));
  return messages.map((message) => {
    const shown = shownOf(message);
    const text = clean.has(shown.text) ? message.text : '';
    // A reply may repeat its message's secret in words that don't give it away as one.
    const mayEcho = !text || text.includes(REDACTED);
    return {
      ...message,
      text,
      previousReply: clean.has(shown.previousReply) ? shown.previousReply : undefined,
      reply: clean.has(shown.reply) && !mayEcho ? shown.reply : undefined,
    };
  });
}

function withDescription(found: Candidate, described: Candidate): Candidate {
  const { entities, section, label = found.label, subject = found.subject, lasting, standing } = described;
  const sensitive = found.sensitive || described.sensitive;
  const isPlain = !found.review || found.review === 'unsure';
  return {
    ...found,
    entities,
    ...(section && { section }),
    ...(label && { label }),
    ...(subject && { subject }),
    ...(lasting && { lasting }),
    // Claude's words never become an instruction for every chat.
    ...(standing && found.review !== 'proposal' && { standing }),
    ...(sensitive && { sensitive, ...(isPlain && { review: 'sensitive' }) }),
  };
}

/** Claude's findings in each message, as the judge describes them. One that holds a secret is dropped. */
export async function describeFindings(
  account: Account,
  found: readonly Candidate[][],
  messages: readonly Message[],
): Promise<Candidate[][]> {
  const statements = messages.flatMap(({ at, chatSubject }, row) =>
    (found[row] ?? []).map(({ text }) => ({ text, at, subject: chatSubject })),
  );
  const described = await describeAll(account, statements);
  return found.map((candidates) =>
    candidates.flatMap((candidate) => {
      const description = described.shift();
      return description ? withDescription(candidate, description) : [];
    }),
  );
}
