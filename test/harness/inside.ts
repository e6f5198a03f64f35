import type { Page } from '@playwright/test';
import type { Extension } from './extension';

/** Evaluates an expression in the content script's own world, which the page can't reach. */
export async function runInContentScript(page: Page, expression: string): Promise<unknown> {
  const session = await page.context().newCDPSession(page);
  const worlds: { id: number; origin: string }[] = [];
  session.on('Runtime.executionContextCreated', ({ context }) => worlds.push(context));
  await session.send('Runtime.enable');
  const contextId = worlds.find(({ origin }) => origin.startsWith('chrome-extension:'))?.id;
  if (contextId === undefined) throw new Error('The page has no content script.');
  const { result } = await session.send('Runtime.evaluate', {
    contextId,
    expression,
    awaitPromise: true,
    returnByValue: true,
  });
  await session.detach();
  return result.value;
}

/** Runs a script in the engine's offscreen document. Its effect lasts until the engine is killed. */
export async function runInEngine(extension: Extension, expression: string): Promise<void> {
  const session = await extension.context.newCDPSession(await extension.ownPage());
  const { targetInfos } = await session.send('Target.getTargets');
  const targetId = targetInfos.find(({ url }) => url.endsWith('/offscreen.html'))?.targetId;
  if (!targetId) throw new Error('The engine is not running.');
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const answered = new Promise((resolve) => session.once('Target.receivedMessageFromTarget', resolve));
  const message = JSON.stringify({ id: 1, method: 'Runtime.evaluate', params: { expression } });
  await session.send('Target.sendMessageToTarget', { sessionId, message });
  await answered;
  await session.detach();
}
