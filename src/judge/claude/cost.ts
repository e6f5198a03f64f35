/** Dollars for a million tokens. Only a model with a known price is offered, or the cap couldn't be kept. */
export const CLAUDE_MODELS = {
  'claude-haiku-5-5': { name: 'Claude Haiku 5.5', input: 0.1, output: 0.5 },
  'claude-sonnet-5-5': { name: 'Claude Sonnet 5.5', input: 2, output: 10 },
  'claude-sonnet-5-6': { name: 'Claude Sonnet 5.6', input: 2, output: 10 },
  'claude-opus-5-5': { name: 'Claude Opus 5.5', input: 4, output: 20 },
  'claude-opus-5-6': { name: 'Claude Opus 5.6', input: 4, output: 20 },
} as const;

export type ClaudeModel = keyof typeof CLAUDE_MODELS;

export const DEFAULT_MODEL: ClaudeModel = 'claude-haiku-5-5';

export const isClaudeModel = (id: string): id is ClaudeModel => Object.hasOwn(CLAUDE_MODELS, id);

export interface Tokens {
  input: number;
  /** Thinking included. */
  output: number;
}

const MILLION = 1_000_000;

export function costOf(model: ClaudeModel, { input, output }: Tokens): number {
  const price = CLAUDE_MODELS[model];
  return (input * price.input + output * price.output) / MILLION;
}
