import { type Browser, browser } from 'wxt/browser';
import { tellBackground } from './background';
import { EngineError } from './errors';
import type { EngineEvent } from './page';
import { type Call, type EngineMessage, PORT_NAME } from './wire';

export interface EngineClient<Api> {
  /** A call connects, and starts the engine, if need be. It rejects with an `EngineError`. */
  api: Api;
  /** Also hears `state` after a reconnection, since events may have been missed. */
  onEvent(listener: (event: EngineEvent) => void): () => void;
  /** Gives up the connection, as if the engine had. The next call makes another. */
  disconnect(): void;
}

type Port = Browser.runtime.Port;

export function connectToEngine<Api extends object>(
  startEngine: () => Promise<void> = () => tellBackground({ kind: 'start-engine' }),
): EngineClient<Api> {
  const listeners = new Set<(event: EngineEvent) => void>();
  const waiting = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
  let connection: Promise<Port> | undefined;
  let openPort: Port | undefined;
  let wasConnected = false;
  let lastId = 0;

  function emit(event: EngineEvent): void {
    for (const listener of listeners) listener(event);
  }

  function disconnect(reason?: string): void {
    if (!openPort) return;
    openPort.disconnect();
    openPort = undefined;
    connection = undefined;
    for (const call of waiting.values()) call.reject(new EngineError('unreachable', reason));
    waiting.clear();
  }

  function open(): Promise<Port> {
    return new Promise((resolve, reject) => {
      const port = browser.runtime.connect({ name: PORT_NAME });
      port.onMessage.addListener((answer: EngineMessage) => {
        if ('ready' in answer) {
          openPort = port;
          resolve(port);
        } else if ('event' in answer) {
          emit(answer.event);
        } else {
          const call = waiting.get(answer.id);
          waiting.delete(answer.id);
          if (answer.error) call?.reject(new EngineError(answer.error.code, answer.error.message));
          else call?.resolve(answer.result);
        }
      });
      port.onDisconnect.addListener(() => {
        const reason = browser.runtime.lastError?.message;
        if (port === openPort) disconnect(reason);
        else reject(new EngineError('unreachable', reason));
      });
    });
  }

  async function connect(): Promise<Port> {
    try {
      const port = await open().catch(() => startEngine().then(open));
      if (wasConnected) queueMicrotask(() => emit({ kind: 'state' }));
      wasConnected = true;
      return port;
    } catch (error) {
      connection = undefined;
      throw new EngineError('unreachable', String(error));
    }
  }

  async function call(method: string, argument: unknown): Promise<unknown> {
    connection ??= connect();
    const port = await connection;
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      try {
        port.postMessage({ id, method, argument } satisfies Call);
        waiting.set(id, { resolve, reject });
      } catch (error) {
        reject(new EngineError('unreachable', String(error)));
      }
    });
  }

  return {
    api: new Proxy({} as Api, {
      get: (_, method: string) => (argument: unknown) => call(method, argument),
    }),
    disconnect,
    onEvent(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
