import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { z } from 'zod';

export const GOOD_KEY = `sk-ant-api03-${'local-test-'.repeat(4)}Ab12`;

const MODELS = [
  'claude-haiku-5-5',
  'claude-sonnet-5-5',
  'claude-sonnet-5-6',
  'claude-opus-5-5',
  'claude-opus-5-6',
];
const UNSUPPORTED_KEYWORDS = [
  'minimum',
  'maximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'maxItems',
  'oneOf',
];

/** Structured output takes only closed objects, and no bounds. */
function isSupportedSchema(node: unknown): boolean {
  if (typeof node !== 'object' || node === null) return true;
  const schema = node as Record<string, unknown>;
  if (UNSUPPORTED_KEYWORDS.some((keyword) => keyword in schema)) return false;
  if (schema.type === 'object' && schema.additionalProperties !== false) return false;
  return Object.values(schema).every(isSupportedSchema);
}

const text = z
  .string()
  .refine((value) => value.trim() !== '' && value.isWellFormed(), 'must be non-empty, well-formed text');

/** What these models take. They refuse a temperature, a prefill and any unknown field. */
const REQUEST = z.strictObject({
  model: z.string(),
  max_tokens: z.int().min(1).max(128_000),
  system: text.optional(),
  messages: z
    .array(z.strictObject({ role: z.enum(['user', 'assistant']), content: text }))
    .refine((messages) => messages.at(-1)?.role === 'user', 'must end with a user message'),
  output_config: z
    .strictObject({
      effort: z.enum(['low', 'medium', 'high', 'xhigh', 'max']).optional(),
      format: z
        .strictObject({ type: z.literal('json_schema'), schema: z.custom(isSupportedSchema) })
        .optional(),
    })
    .optional(),
});

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  500: 'api_error',
  529: 'overloaded_error',
};

const CORS = {
  'access-control-allow-origin': '*',
  // The wildcard doesn't cover this one.
  'access-control-allow-headers': '*, authorization',
  'access-control-expose-headers': '*',
};

const USUAL_FINDING = {
  message: 1,
  type: 'context',
  stance: 'fact',
  confidence: 0.9,
  sensitive: false,
  action: 'add',
  memory: '',
  proposal: '',
};

interface Script {
  /** Each is completed with the usual fields. */
  findings?: object[];
  /** In place of the findings. */
  text?: string;
  stopReason?: string;
  status?: number;
  /** The error's message, and its `details.error_code`. */
  message?: string;
  code?: string;
  retryAfter?: number;
  hangUp?: boolean;
  /** The answer waits for it. */
  after?: Promise<unknown>;
}

/** A stand-in for the Messages and Models APIs, written from their documentation. */
export class AnthropicStandIn {
  /** The user message of each request that passed every check, parsed. */
  readonly prompts: unknown[] = [];
  /** Why requests were refused as invalid. */
  readonly complaints: string[] = [];
  usage = { input_tokens: 2000, output_tokens: 400 };
  private readonly scripts: Script[] = [];

  /** Scripts the next answers. After them, it finds nothing. */
  answer(...scripts: Script[]): void {
    this.scripts.push(...scripts);
  }

  readonly listener: RequestListener = async (request, response) => {
    if (request.method === 'OPTIONS') return response.writeHead(200, CORS).end();
    const refusal = this.checkHeaders(request);
    if (refusal) return fail(response, ...refusal);
    const model = /^\/v1\/models\/([\w-]+)$/.exec(request.url ?? '')?.[1];
    if (request.method === 'GET' && model && MODELS.includes(model)) {
      return send(response, 200, { type: 'model', id: model, lifecycle: 'active' });
    }
    if (request.method !== 'POST' || request.url !== '/v1/messages') return fail(response, 404, 'Not found');

    const body = REQUEST.safeParse(await json(request).catch(() => undefined));
    if (!body.success) {
      this.complaints.push(body.error.message);
      return fail(response, 400, body.error.message);
    }
    if (!MODELS.includes(body.data.model)) return fail(response, 404, `model: ${body.data.model}`);
    this.prompts.push(JSON.parse(body.data.messages[0]?.content ?? ''));
    await this.play(this.scripts.shift() ?? {}, body.data.model, response);
  };

  private checkHeaders({ headers, method }: IncomingMessage): [number, string] | undefined {
    if (headers.origin && headers['anthropic-dangerous-direct-browser-access'] !== 'true') {
      return [401, 'CORS requests must set the browser access header'];
    }
    if (headers.authorization !== `Bearer ${GOOD_KEY}`) return [401, 'Invalid API key'];
    if (headers['anthropic-version'] !== '2026-10-21') return [400, 'anthropic-version: header is required'];
    if (method === 'POST' && headers['content-type'] !== 'application/json') return [400, 'not JSON'];
    return undefined;
  }

  private async play(script: Script, model: string, response: ServerResponse): Promise<unknown> {
    await script.after;
    if (script.hangUp) return response.destroy();
    if (script.retryAfter) response.setHeader('retry-after', script.retryAfter);
    if (script.status)
      return fail(response, script.status, script.message ?? 'Scripted failure', script.code);
    const findings = (script.findings ?? []).map((finding) => ({ ...USUAL_FINDING, ...finding }));
    return send(response, 200, {
      id: 'msg_local',
      type: 'message',
      role: 'assistant',
      model,
      // These models think by default, so the text is not the first block.
      content: [
        { type: 'thinking', thinking: '', signature: 'local' },
        { type: 'text', text: script.text ?? JSON.stringify({ findings }) },
      ],
      stop_reason: script.stopReason ?? 'end_turn',
      stop_sequence: null,
      usage: this.usage,
    });
  }
}

function send(response: ServerResponse, status: number, body: object): ServerResponse {
  return response
    .writeHead(status, { ...CORS, 'content-type': 'application/json' })
    .end(JSON.stringify(body));
}

function fail(response: ServerResponse, status: number, message: string, code?: string): ServerResponse {
  const details = code && { error_code: code };
  return send(response, status, { type: 'error', error: { type: ERROR_TYPES[status], message, details } });
}
