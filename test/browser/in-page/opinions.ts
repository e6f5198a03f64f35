import type { Page } from '@playwright/test';
import type { Receipt } from '../../../src/protocol/page';

/** Runs in the content script's world, and stands between it and the real engine. */
function intercept(nearMisses: string[]): void {
  const { runtime } = globalThis.browser ?? globalThis.chrome;
  const connect = runtime.connect.bind(runtime);
  runtime.connect = (options) => {
    const port = connect(options);
    const addedIn = new Map<number, string[]>();
    function sortNotes(answer) {
      const added = addedIn.get(answer.id);
      if (!added || !answer.result) return answer;
      const { notes } = answer.result;
      const offered = notes.filter(
        ({ memoryId }) => nearMisses.includes(memoryId) && !added.includes(memoryId),
      );
      const going = notes.filter((note) => !offered.includes(note));
      return { ...answer, result: { ...answer.result, notes: going, held: [], offered } };
    }
    return {
      onDisconnect: port.onDisconnect,
      disconnect: () => port.disconnect(),
      postMessage(call) {
        if (call.method !== 'preview') return port.postMessage(call);
        addedIn.set(call.id, call.argument.added);
        const added = [...call.argument.added, ...nearMisses];
        port.postMessage({ ...call, argument: { ...call.argument, added } });
      },
      onMessage: {
        addListener(listener) {
          globalThis.hear = listener;
          port.onMessage.addListener((answer) => listener(sortNotes(answer)));
        },
      },
    };
  };
  // A page that comes back from the cache connects anew.
  dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
}

/**
 * Decides for the model, so that a test of the UI holds whatever its weights: these memories are offered with
 * any draft, and the result delivers a receipt. Call it once the tab has heard from the engine.
 */
export async function scriptOpinions(page: Page, nearMisses: string[] = []) {
  const session = await page.context().newCDPSession(page);
  const worlds: number[] = [];
  session.on('Runtime.executionContextCreated', ({ context }) => {
    if (context.origin.startsWith('chrome-extension://')) worlds.push(context.id);
  });
  await session.send('Runtime.enable');
  async function run(expression: string) {
    const { exceptionDetails } = await session.send('Runtime.evaluate', { expression, contextId: worlds[0] });
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
  }
  await run(`(${intercept})(${JSON.stringify(nearMisses)})`);
  return (receipt: Receipt) => run(`hear(${JSON.stringify({ event: { kind: 'receipt', receipt } })})`);
}
