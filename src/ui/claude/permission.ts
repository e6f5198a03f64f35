import { browser } from 'wxt/browser';

const API_ACCESS = {
  origins: ['https://api.anthropic.com/*'],
  // Firefox asks separately before any data may leave the browser.
  ...(import.meta.env.FIREFOX && { data_collection: ['personalCommunications'] }),
};

/** Call it before any `await` in a click's handler: the browser prompts only during the gesture. */
export const requestApiAccess = (): Promise<boolean> => browser.permissions.request(API_ACCESS);
