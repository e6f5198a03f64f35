import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import type { StandIn } from '../stand-in/server';

const COMPOSER = '.view [data-stand-in=composer]';
/** A person's look at the preview. Firefox offers no way to ask a tab whether it has one yet. */
const GLANCE_MS = 2000;

/** What Playwright's pages and Puppeteer's have in common. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  waitForSelector(selector: string): Promise<unknown>;
  focus(selector: string): Promise<void>;
  keyboard: { type(text: string): Promise<void>; press(key: 'Enter'): Promise<void> };
}

export async function sendInNewChat(site: StandIn, tab: Tab, text: string) {
  const count = site.received.length;
  await tab.goto('https://claude.ai/new');
  await tab.waitForSelector('[data-stand-in=ready]');
  await tab.focus(COMPOSER);
  await tab.keyboard.type(text);
  await sleep(GLANCE_MS);
  await tab.keyboard.press('Enter');
  await tab.waitForSelector('[data-stand-in=retry]');
  expect(site.received).toHaveLength(count + 1);
  return site.received[count].prompt;
}
