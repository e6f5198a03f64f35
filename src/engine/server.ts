import { type Browser, browser } from 'wxt/browser';
import type { CapturedTurn } from '../chat/turn';
import type { SyncState } from '../protocol/background';
import { EngineError } from '../protocol/errors';
import type { ConnectionApi, PageApi } from '../protocol/page';
import { type Call, type EngineMessage, PORT_NAME } from '../protocol/wire';
import { once } from '../util/once';
import { assemble } from './api';
import { type Emit, Engine } from './engine';

const IDLE_MS = 3 * 60_000;

type Port = Browser.runtime.Port;
type Caller = 'page' | 'own';

function roleOf({ sender }: Port): Caller | undefined {
  if (sender?.id !== browser.runtime.id || sender.tab?.incognito) return undefined;
  return sender.url?.startsWith(browser.runtime.getURL('/')) ? 'own' : 'page';
}

function post(port: Port, answer: EngineMessage): void {
  try {
    port.postMessage(answer);
  } catch (error) {
    // Either the client has gone, or the result is too large to send and the client must not wait for ever.
    if ('result' in answer)
      post(port, { id: answer.id, error: { code: 'internal', message: String(error) } });
  }
}

/**
 * Starts the engine and answers its clients. The listener is in place when this returns.
 * `setNeeded` hears false once no client has been connected, and no work left, for a while. Until then, and from
 * the next true, the host must keep the engine alive: its timers, requests and undo steps count on that.
 */
export function serveEngine(
  showSync: (state: SyncState) => Promise<void>,
  setNeeded: (isNeeded: boolean) => void,
): Pick<PageApi, 'captureTurn'> {
  const clients = new Map<Port, Caller>();
  const emit: Emit = (event, audience) => {
    for (const [port, role] of clients) if (!audience || role === audience) post(port, { event });
  };
  const started = once(() =>
    Engine.open(emit).then((engine) => ({
      engine,
      apis: assemble(engine, (state) => void showSync(state).catch(console.warn)),
    })),
  );
  const isBusy = () =>
    started().then(
      ({ engine }) => engine.isBusy,
      () => false,
    );
  let idleTimer: ReturnType<typeof setTimeout> | undefined;

  function watchForIdle(): void {
    clearTimeout(idleTimer);
    setNeeded(true);
    if (clients.size > 0) return;
    idleTimer = setTimeout(async () => ((await isBusy()) ? watchForIdle() : setNeeded(false)), IDLE_MS);
  }

  async function run(role: Caller, method: string, argument: unknown): Promise<unknown> {
    const { engine, apis } = await started();
    const api = apis[role] as unknown as Record<string, (argument: unknown) => Promise<unknown>>;
    if (!Object.hasOwn(api, method)) throw new EngineError('forbidden', `No ${method} for this caller`);
    const needsConsent = method !== 'enter' && Object.hasOwn(apis.page, method);
    if (needsConsent) engine.preferences.requireConsent();
    return api[method]?.(argument);
  }

  browser.runtime.onConnect.addListener((port) => {
    const role = port.name === PORT_NAME && roleOf(port);
    if (!role) return port.disconnect();
    clients.set(port, role);
    watchForIdle();
    let heldTurns: CapturedTurn[] = [];
    port.onDisconnect.addListener(() => {
      for (const turn of heldTurns) run(role, 'captureTurn', turn).catch(console.warn);
      clients.delete(port);
      watchForIdle();
    });
    port.onMessage.addListener(async ({ id, method, argument }: Call) => {
      if (method === ('holdTurns' satisfies keyof ConnectionApi)) {
        heldTurns = argument as CapturedTurn[];
        return post(port, { id });
      }
      try {
        post(port, { id, result: await run(role, method, argument) });
      } catch (error) {
        const code = error instanceof EngineError ? error.code : 'internal';
        post(port, { id, error: { code, message: error instanceof Error ? error.message : String(error) } });
      }
    });
    post(port, { ready: true });
  });
  started().catch(console.error);
  watchForIdle();

  return {
    async captureTurn(turn) {
      watchForIdle();
      await run('page', 'captureTurn', turn);
    },
  };
}
