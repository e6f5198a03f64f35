import type { Finding } from '../../judge/claude/answer';
import { type ClaudeModel, costOf, DEFAULT_MODEL, isClaudeModel } from '../../judge/claude/cost';
import { type ClaudeFault, isTransient } from '../../judge/claude/fault';
import { type Brief, INSTRUCTIONS, writePrompt } from '../../judge/claude/prompt';
import type { ApiFailure } from '../../judge/claude/request';
import { EngineError } from '../../protocol/errors';
import type { BackupSettings } from '../../transfer/backup/contents';
import { serial } from '../../util/serial';
import type { Preferences } from '../preferences';

interface ClaudeState {
  key?: string;
  model: ClaudeModel;
  cap: number;
  /** The month that `spent` and `requests` count. */
  month: string;
  spent: number;
  requests: number;
  fault?: ClaudeFault;
  /** Transient failures in a row, which set the back-off. */
  setbacks: number;
  retryAt?: number;
}

export const NO_FAULT = { fault: undefined, retryAt: undefined, setbacks: 0 };

const STORAGE_KEY = 'claude';
const DEFAULTS: ClaudeState = { model: DEFAULT_MODEL, cap: 1, month: '', spent: 0, requests: 0, setbacks: 0 };
/** Thinking counts against it. */
const MAX_OUTPUT = { base: 3000, perMessage: 300 };
/** The schema, and what the API adds to enforce it. */
const SCHEMA_TOKENS = 1000;
const FIRST_WAIT_MS = 15_000;
const LONGEST_WAIT_MS = 3_600_000;

const thisMonth = (): string => `${new Date().getFullYear()}-${new Date().getMonth() + 1}`;

function stateAfter(failure: ApiFailure, { setbacks }: ClaudeState): Partial<ClaudeState> {
  if (!isTransient(failure.fault)) return { ...NO_FAULT, fault: failure.fault };
  const waitMs = Math.min(failure.waitMs ?? FIRST_WAIT_MS * 2 ** setbacks, LONGEST_WAIT_MS);
  return { fault: failure.fault, setbacks: setbacks + 1, retryAt: Date.now() + waitMs };
}

/** The one way to the API. It holds the key, keeps the monthly cap, and remembers when it was told to wait. */
export class ClaudeGateway {
  private readonly serialWrite = serial();
  private readonly serialAsk = serial();

  constructor(
    private readonly preferences: Preferences,
    private readonly onChange: () => void,
  ) {}

  async state(): Promise<ClaudeState> {
    const stored = await this.preferences.values.get<Partial<ClaudeState>>(STORAGE_KEY);
    const state = { ...DEFAULTS, ...stored };
    if (state.month === thisMonth()) return state;
    return {
      ...state,
      ...(state.fault === 'over-cap' && NO_FAULT),
      month: thisMonth(),
      spent: 0,
      requests: 0,
    };
  }

  /** What a backup keeps. Undefined while both are the defaults. */
  async choices(): Promise<BackupSettings['claude']> {
    const { model, cap } = await this.state();
    return model === DEFAULTS.model && cap === DEFAULTS.cap ? undefined : { model, cap };
  }

  choose({ model, cap }: BackupSettings['claude'] = DEFAULTS): Promise<void> {
    return this.update((state) => ({ model: isClaudeModel(model) ? model : state.model, cap }));
  }

  update(change: (state: ClaudeState) => Partial<ClaudeState>): Promise<void> {
    return this.serialWrite(async () => {
      const { values, fault } = this.preferences;
      if (fault) throw new EngineError('read-only');
      const state = await this.state();
      await values.set(STORAGE_KEY, { ...state, ...change(state) });
      this.onChange();
    });
  }

  /**
   * The most that the request could cost is booked before it goes, and corrected after. So neither a long answer
   * nor the engine's death in mid-request can take the month over its cap. A request can wait long for its
   * turn, so `mayGo` is asked at the last moment. Undefined if it may not.
   */
  ask(
    brief: Brief,
    mayGo: () => Promise<boolean>,
  ): Promise<{ findings: Finding[] } | ApiFailure | undefined> {
    return this.serialAsk(async () => {
      const { key, model, cap, spent, fault, retryAt = 0 } = await this.state();
      if (!key || fault === 'bad-key') return { fault: 'bad-key' };
      if (fault && retryAt > Date.now()) return { fault };

      const prompt = writePrompt(brief);
      const output = MAX_OUTPUT.base + MAX_OUTPUT.perMessage * brief.messages.length;
      // No token is shorter than a byte.
      const input = new TextEncoder().encode(INSTRUCTIONS + prompt).length + SCHEMA_TOKENS;
      const booked = costOf(model, { input, output });
      if (spent + booked > cap) {
        await this.update(() => ({ ...NO_FAULT, fault: 'over-cap' }));
        return { fault: 'over-cap' };
      }

      const { ask } = await import('../../judge/claude/request');
      await this.update((state) => ({ spent: state.spent + booked }));
      if (!(await mayGo())) {
        await this.update((state) => ({ spent: Math.max(0, state.spent - booked) }));
        return undefined;
      }
      const reply = await ask(key, model, prompt, output);
      const billed = reply.tokens ? costOf(model, reply.tokens) : booked;
      await this.update((state) => ({
        spent: Math.max(0, state.spent - booked + billed),
        requests: state.requests + (billed > 0 ? 1 : 0),
        // A verdict on a key that has been replaced meanwhile says nothing of the new one.
        ...(state.key === key && ('fault' in reply ? stateAfter(reply, state) : NO_FAULT)),
      }));
      return reply;
    });
  }
}
