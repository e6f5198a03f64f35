import { z } from 'zod';
import { MEMORY_TYPES } from '../../memory/record';

/** The API's structured output takes no bounds on numbers or lengths, so `toCandidates` checks those. */
const FINDING = z.strictObject({
  message: z.number().describe('The number of the message that it comes from.'),
  quote: z.string().describe("The user's words, copied character for character from that message."),
  type: z.enum(MEMORY_TYPES),
  stance: z.enum(['fact', 'wish']),
  confidence: z.number().describe('From 0 to 1: how sure you are that it is worth keeping.'),
  sensitive: z.boolean(),
  action: z.enum(['add', 'same', 'replaces']),
  memory: z.string().describe('For "same" and "replaces", the id of the stored memory. Otherwise empty.'),
  proposal: z
    .string()
    .describe("The assistant's words that the user accepted, copied exactly. Otherwise empty."),
});

const ANSWER = z.strictObject({ findings: z.array(FINDING) });

export type Finding = z.infer<typeof FINDING>;

const { $schema: _dialect, ...schema } = z.toJSONSchema(ANSWER);
export const ANSWER_SCHEMA: Record<string, unknown> = schema;

/** Undefined when the text is not an answer of this shape. */
export function readAnswer(text: string): Finding[] | undefined {
  try {
    return ANSWER.parse(JSON.parse(text)).findings;
  } catch {
    return undefined;
  }
}
