// Draws public/icon/*.png. Run it after changing the mark: npx tsx scripts/icons.ts
import { chromium } from '@playwright/test';
import { findBrowser } from './browser';

/** On a grid of 16, so that the toolbar's sizes have sharp edges. */
const BOOKMARK = '<path d="M5.5 3h5a.5.5 0 0 1 .5.5V13l-3-2.4L5 13V3.5a.5.5 0 0 1 .5-.5z" fill="#fff"/>';
const PAUSE = '<path d="M5 4h2v8H5zm4 0h2v8H9z" fill="#fff"/>';
const ALERT = '<path d="M7 3h2v6H7zm0 8h2v2H7z" fill="#fff"/>';

const ICONS = [
  { prefix: '', colours: ['#24806c', '#155546'], glyph: BOOKMARK, sizes: [16, 32, 48, 128] },
  { prefix: 'paused-', colours: ['#858c8a', '#666d6b'], glyph: PAUSE, sizes: [16, 32] },
  { prefix: 'broken-', colours: ['#d1502f', '#ad3a1d'], glyph: ALERT, sizes: [16, 32] },
];

const browser = await chromium.launch({ executablePath: await findBrowser() });
const page = await browser.newPage();
for (const { prefix, colours, glyph, sizes } of ICONS) {
  for (const size of sizes) {
    await page.setContent(`
      <svg width="${size}" height="${size}" viewBox="0 0 16 16" style="display: block">
        <linearGradient id="fill" x2="0" y2="1">
          <stop stop-color="${colours[0]}"/><stop offset="1" stop-color="${colours[1]}"/>
        </linearGradient>
        <rect width="16" height="16" rx="3.75" fill="url(#fill)"/>${glyph}
      </svg>`);
    await page.locator('svg').screenshot({ path: `public/icon/${prefix}${size}.png`, omitBackground: true });
  }
}
await browser.close();
