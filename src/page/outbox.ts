import { browser } from 'wxt/browser';
import type { CapturedTurn } from '../chat/turn';
import { type BackgroundMessage, tellBackground } from '../protocol/background';
import type { EngineClient } from '../protocol/client';
import { EngineError } from '../protocol/errors';
import type { ConnectionApi, PageApi } from '../protocol/page';
import { sleep } from '../sleep';
import { Emitter } from './emitter';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 60_000;

/**
 * Hands turns to the engine until it has them, and a copy to the service worker, in case this tab and the engine
 * die together. The engine knows a turn by its id, so handing one twice is harmless.
 */
export class Outbox {
  readonly delivered = new Emitter();
  private readonly undelivered = new Map<CapturedTurn, Promise<void>>();
  private held: string | undefined = '';

  constructor(private readonly engine: EngineClient<PageApi & ConnectionApi>) {
    // A new engine holds nothing.
    engine.onEvent((event) => {
      if (event.kind === 'state') this.held = undefined;
    });
  }

  /** A tab can die with no last event, so the engine keeps what would count if it died now. */
  holdTurns(turns: CapturedTurn[]): void {
    const held = turns
      .map((one) => [one.id, one.chatId, one.projectId, one.projectUnknown, one.turn, one.blockTokens])
      .join();
    if (held === this.held) return;
    this.held = held;
    sendCopy({ kind: 'hold-turns', turns });
    this.engine.api.holdTurns(turns).catch(() => {
      this.held = undefined;
    });
  }

  sendTurn(turn: CapturedTurn): void {
    sendCopy({ kind: 'relay-turn', turn });
    const delivery = persist(() => this.engine.api.captureTurn(turn)).then(() => {
      this.undelivered.delete(turn);
      this.delivered.emit();
    });
    this.undelivered.set(turn, delivery);
  }

  async sendReply(turn: CapturedTurn, text: string): Promise<void> {
    await this.undelivered.get(turn);
    await persist(() => this.engine.api.captureReply({ accountId: turn.accountId, turnId: turn.id, text }));
  }

  /** The browser delivers these even if the tab closes at once. */
  relayAll(): void {
    for (const turn of this.undelivered.keys()) sendCopy({ kind: 'relay-turn', turn });
  }
}

function sendCopy(message: BackgroundMessage): void {
  // The port is tried again whether or not this arrives.
  tellBackground(message).catch(() => undefined);
}

async function persist(call: () => Promise<void>): Promise<void> {
  for (let wait = FIRST_RETRY_MS; browser.runtime?.id; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
    try {
      return await call();
    } catch (error) {
      if (!mayPass(error)) return;
    }
    await sleep(wait);
  }
}

function mayPass(error: unknown): boolean {
  return error instanceof EngineError && ['unreachable', 'quota', 'internal'].includes(error.code);
}
