import { browser } from 'wxt/browser';
import { connectToEngine } from '../protocol/client';
import type { PageApi } from '../protocol/page';
import { stayAwake } from './stay-awake';
import { followSync } from './sync-state';

/** Where the engine runs. */
export interface EngineHost extends Pick<PageApi, 'captureTurn'> {
  /** Resolves once the engine takes connections. */
  start(): Promise<void>;
}

/** Chrome: an offscreen document, which can hold workers and outlives the service worker. */
export function offscreenHost(): EngineHost {
  let starting: Promise<void> | undefined;

  async function create(): Promise<void> {
    if (await browser.offscreen.hasDocument()) return;
    await browser.offscreen.createDocument({
      url: browser.runtime.getURL('/offscreen.html'),
      reasons: ['WORKERS'],
      justification: 'Runs the local language models and the memory store.',
    });
  }

  function start(): Promise<void> {
    starting ??= create().finally(() => {
      starting = undefined;
    });
    return starting;
  }

  return { start, captureTurn: connectToEngine<PageApi>(start).api.captureTurn };
}

/** Firefox: this event page, which the browser suspends once the engine is no longer needed. */
export function eventPageHost(): EngineHost {
  let serving: Promise<Pick<PageApi, 'captureTurn'>> | undefined;
  const engine = () => {
    serving ??= import('../engine/server').then(({ serveEngine }) => serveEngine(followSync, stayAwake));
    return serving;
  };
  return {
    async start() {
      await engine();
    },
    captureTurn: async (turn) => (await engine()).captureTurn(turn),
  };
}
