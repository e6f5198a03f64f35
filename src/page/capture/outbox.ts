import { browser } from 'wxt/browser';
import type { CapturedTurn } from '../../chat/turn';
import { relayTurn, tellBackground } from '../../protocol/background';
import type { EngineClient } from '../../protocol/client';
import { EngineError } from '../../protocol/errors';
import type { ConnectionApi, PageApi } from '../../protocol/page';
import { sleep } from '../../util/sleep';
import { Emitter } from '../emitter';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 60_000;

/**
 * An accepted turn has one route to the engine: through the service worker, which outlives the tab and can start
 * the engine. It is sent again until the engine confirms it.
 *
 * A tab can die before that, with no last event. So the turns that would count if it died now are held for it, by
 * the engine and by the service worker, since either may die with it. The engine knows a turn by its id.
 */
export class Outbox {
  readonly delivered = new Emitter();
  private readonly undelivered = new Map<CapturedTurn, Promise<void>>();
  private unproved: CapturedTurn[] = [];
  /** A key for the list last handed over, or undefined if it must be handed over again. */
  private held: string | undefined = '';

  constructor(private readonly engine: EngineClient<PageApi & ConnectionApi>) {
    // A new engine holds nothing.
    engine.onEvent((event) => {
      if (event.kind === 'state' && this.held !== '') this.held = undefined;
    });
  }

  /** Takes the turns that look sent but aren't yet proved so, in place of the last ones. */
  holdTurns(unproved: CapturedTurn[]): void {
    this.unproved = unproved;
    const turns = [...this.undelivered.keys(), ...unproved];
    const held = turns
      .map((one) => [one.id, one.chatId, one.projectId, one.projectUnknown, one.turn, one.blockTokens])
      .join();
    if (held === this.held) return;
    this.held = held;
    Promise.all([tellBackground({ kind: 'hold-turns', turns }), this.engine.api.holdTurns(turns)]).catch(
      () => {
        this.held = undefined;
      },
    );
  }

  sendTurn(turn: CapturedTurn): void {
    const delivery = persist(() => relayTurn(turn)).then(() => {
      this.undelivered.delete(turn);
      this.holdTurns(this.unproved);
      this.delivered.emit();
    });
    this.undelivered.set(turn, delivery);
  }

  async sendReply(turn: CapturedTurn, text: string): Promise<void> {
    await this.undelivered.get(turn);
    await persist(() => this.engine.api.captureReply({ accountId: turn.accountId, turnId: turn.id, text }));
  }
}

async function persist(call: () => Promise<void>): Promise<void> {
  for (let wait = FIRST_RETRY_MS; browser.runtime?.id; wait = Math.min(wait * 2, LONGEST_RETRY_MS)) {
    try {
      return await call();
    } catch (error) {
      if (!isTransient(error)) return;
    }
    await sleep(wait);
  }
}

function isTransient(error: unknown): boolean {
  return error instanceof EngineError && ['unreachable', 'quota', 'internal'].includes(error.code);
}
