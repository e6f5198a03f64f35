import { browser } from 'wxt/browser';
import type { BackgroundMessage } from './background';

const API_URL = 'https://api.anthropic.com';

function permissionsFor(url: string) {
  const { protocol, hostname } = new URL(url);
  return {
    origins: [`${protocol}//${hostname}/*`],
    // Firefox asks separately before any data may leave the browser.
    ...(import.meta.env.FIREFOX && {
      data_collection: ['personalCommunications', ...(url === API_URL ? [] : ['authenticationInfo'])],
    }),
  };
}

/** Asks for one host. Call it before any `await` in a click's handler: the browser prompts only during the gesture. */
export const requestAccess = (url: string): Promise<boolean> =>
  browser.permissions.request(permissionsFor(url));

/**
 * A host may answer any origin, and then the browser would not stop a request once the user withdraws their
 * permission. An offscreen document can't see permissions, and asks the service worker. No answer means no.
 */
export async function hasAccess(url: string): Promise<boolean> {
  const answer = browser.permissions
    ? browser.permissions.contains(permissionsFor(url))
    : browser.runtime.sendMessage({ kind: 'has-access', url } satisfies BackgroundMessage);
  return (await answer.catch(() => false)) === true;
}

export const requestApiAccess = (): Promise<boolean> => requestAccess(API_URL);
export const hasApiAccess = (): Promise<boolean> => hasAccess(API_URL);
