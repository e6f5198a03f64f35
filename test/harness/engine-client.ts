import type { Page } from '@playwright/test';
import { PORT_NAME } from '../../src/protocol/wire';

// A string, since tsx adds helpers to a function that the page would lack.
const CALL = `async ({ name, method, argument }) => {
  await chrome.runtime.sendMessage({ kind: 'start-engine' });
  const port = chrome.runtime.connect({ name });
  return new Promise((resolve) => {
    port.onDisconnect.addListener(() =>
      resolve({ error: { code: 'unreachable', message: chrome.runtime.lastError?.message } }));
    port.onMessage.addListener((answer) => {
      if (answer.ready) port.postMessage({ id: 1, method, argument });
      if (answer.id === 1) resolve(answer);
    });
  }).finally(() => port.disconnect());
}`;

/** Calls the engine from one of the extension's pages, which may be Playwright's or Puppeteer's. */
export async function callEngine(page: Pick<Page, 'evaluate'>, method: string, argument: unknown) {
  const request = JSON.stringify({ name: PORT_NAME, method, argument });
  const { result, error } = await page.evaluate<{
    result?: unknown;
    error?: { code: string; message: string };
  }>(`(${CALL})(${request})`);
  if (error)
    throw Object.assign(new Error(`${method}: ${error.code}: ${error.message}`), { code: error.code });
  return result;
}
