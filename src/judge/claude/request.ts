import Anthropic from '@anthropic-ai/sdk';
import { ANSWER_SCHEMA, type Finding, readAnswer } from './answer';
import type { ClaudeModel, Tokens } from './cost';
import type { ClaudeFault } from './fault';
import { INSTRUCTIONS } from './prompt';

// Import this file with import(), so that the SDK isn't loaded while the extractor is off.

export interface ApiFailure {
  fault: ClaudeFault;
  /** How long the API asked us to wait. */
  waitMs?: number;
}

/** `tokens` is what was billed. It is absent when the request may or may not have been. */
export type Reply = ({ findings: Finding[] } | ApiFailure) & { tokens?: Tokens };

const TIMEOUT_MS = 60_000;
const UNBILLED: Tokens = { input: 0, output: 0 };

const FAULT_BY_STATUS: Partial<Record<number, ClaudeFault>> = {
  401: 'bad-key',
  402: 'no-credit',
  403: 'forbidden',
  404: 'no-model',
  408: 'overloaded',
  429: 'rate-limited',
};

/** Causes that share a status with others, and are told only by the error's body. */
const FAULT_BY_BODY: [RegExp, ClaudeFault][] = [
  [/credit balance/i, 'no-credit'],
  [/_spend_limit_reached|API usage limits/i, 'spend-limit'],
  [/anthropic-workspace-id/i, 'no-workspace'],
];

const FAULT_BY_STOP: Partial<Record<Anthropic.StopReason, ClaudeFault>> = {
  refusal: 'refused',
  max_tokens: 'truncated',
  model_context_window_exceeded: 'truncated',
};

/** The SDK would obey any `retry-after` in memory. Our queue waits instead, and its wait survives a restart. */
const clientFor = (apiKey: string) =>
  new Anthropic({
    apiKey,
    authToken: null,
    baseURL: 'https://api.anthropic.com',
    dangerouslyAllowBrowser: true,
    maxRetries: 0,
    timeout: TIMEOUT_MS,
    logLevel: 'off',
  });

function failureOf(error: unknown): ApiFailure & { tokens?: Tokens } {
  if (error instanceof Anthropic.APIConnectionTimeoutError) return { fault: 'timed-out' };
  if (error instanceof Anthropic.APIConnectionError) return { fault: 'offline', tokens: UNBILLED };
  if (!(error instanceof Anthropic.APIError)) return { fault: 'malformed' };
  const status = error.status ?? 0;
  const body = status === 400 || status === 429 ? JSON.stringify(error.error ?? '') : '';
  const told = FAULT_BY_BODY.find(([words]) => words.test(body))?.[1];
  const general = status >= 500 ? 'overloaded' : 'rejected';
  const waitMs = Number(error.headers?.get('retry-after')) * 1000;
  return {
    fault: told ?? FAULT_BY_STATUS[status] ?? general,
    tokens: UNBILLED,
    ...(waitMs > 0 && { waitMs }),
  };
}

/** Never rejects. */
export async function ask(
  key: string,
  model: ClaudeModel,
  prompt: string,
  maxTokens: number,
): Promise<Reply> {
  try {
    // `create`, because `parse` throws one error for both a refusal and a truncation.
    const { content, stop_reason, usage } = await clientFor(key).messages.create({
      model,
      max_tokens: maxTokens,
      system: INSTRUCTIONS,
      messages: [{ role: 'user', content: prompt }],
      output_config: { effort: 'low', format: { type: 'json_schema', schema: ANSWER_SCHEMA } },
    });
    const tokens = { input: usage.input_tokens, output: usage.output_tokens };
    if (!Number.isFinite(tokens.input + tokens.output)) return { fault: 'malformed' };
    if (stop_reason !== 'end_turn')
      return { fault: (stop_reason && FAULT_BY_STOP[stop_reason]) ?? 'malformed', tokens };
    const findings = readAnswer(content.map((block) => (block.type === 'text' ? block.text : '')).join(''));
    return findings ? { findings, tokens } : { fault: 'malformed', tokens };
  } catch (error) {
    return failureOf(error);
  }
}

/** Whether the key may use the model. It costs nothing and sends no text. */
export async function testKey(key: string, model: ClaudeModel): Promise<ClaudeFault | undefined> {
  try {
    const { lifecycle } = await clientFor(key).models.retrieve(model);
    return lifecycle === 'retired' ? 'no-model' : undefined;
  } catch (error) {
    return failureOf(error).fault;
  }
}
