import { browser } from 'wxt/browser';
import type { BackgroundMessage } from './background';

const API_ACCESS = {
  origins: ['https://api.anthropic.com/*'],
  // Firefox asks separately before any data may leave the browser.
  ...(import.meta.env.FIREFOX && { data_collection: ['personalCommunications'] }),
};

/** Call it before any `await` in a click's handler: the browser prompts only during the gesture. */
export const requestApiAccess = (): Promise<boolean> => browser.permissions.request(API_ACCESS);

/**
 * The API answers any origin, so the browser would not stop a request once the user withdraws their permission.
 * An offscreen document can't see permissions, and asks the service worker. No answer means no.
 */
export async function hasApiAccess(): Promise<boolean> {
  const answer = browser.permissions
    ? browser.permissions.contains(API_ACCESS)
    : browser.runtime.sendMessage({ kind: 'has-api-access' } satisfies BackgroundMessage);
  return (await answer.catch(() => false)) === true;
}
