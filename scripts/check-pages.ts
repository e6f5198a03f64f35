import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { findBrowser } from './browser';
import { bundleSurvey, type Survey } from './survey-bundle';

const EXCERPT_LENGTH = 70;

const folder = process.argv[2];
if (!folder) fail('Name a folder of saved claude.ai pages: npm run check-pages -- DIR');
const names = await readdir(folder).catch((error: Error) => fail(`Can't read ${folder}: ${error.message}`));
const pages = names.filter((name) => /\.html?$/i.test(name)).sort();
if (pages.length === 0) fail(`There is no .html file in ${folder}.`);

const script = await bundleSurvey();
const browser = await chromium.launch({ executablePath: await findBrowser() });
try {
  // A saved page's own scripts don't run, and it fetches nothing.
  const context = await browser.newContext({ javaScriptEnabled: false, offline: true });
  await context.route('**', (route) => route.abort());
  const page = await context.newPage();
  for (const name of pages) {
    await page.setContent(await readFile(join(folder, name), 'utf8'), { waitUntil: 'domcontentloaded' });
    print(name, await page.evaluate<Survey>(`${script}; adapter.surveyPage()`));
  }
} finally {
  await browser.close();
}

function print(name: string, { draft, messages, selectors }: Survey): void {
  const isRead =
    (draft !== undefined || messages.length > 0) && messages.every(({ text }) => text.trim() !== '');
  if (!isRead) process.exitCode = 1;
  console.log(`${isRead ? 'ok' : 'UNREADABLE'}  ${name}`);
  console.log(
    `  composer: ${draft === undefined ? 'none' : `found, with ${draft.trim().length} characters`}`,
  );
  for (const { speaker, turn, text } of messages) {
    const excerpt = text.replace(/\s+/g, ' ').trim().slice(0, EXCERPT_LENGTH);
    console.log(`  turn ${turn}, ${speaker}, ${text.trim().length} characters: ${excerpt}`);
  }
  for (const [part, selector] of Object.entries(selectors)) console.log(`  ${part} by ${selector}`);
}

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}
