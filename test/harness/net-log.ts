import { readFile } from 'node:fs/promises';
import { SITE_HOST } from '../stand-in/server';

/**
 * The URLs, other than the site's, that a page or the extension asked for. Chromium's own log is the one
 * place that also shows requests from the offscreen document and from workers.
 */
export function foreignUrls(log: string): string[] {
  const urls: string[] = [];
  // The last line may be half written.
  for (const line of log.split('\n').slice(0, -1)) {
    if (!line.startsWith('{"params"') || !line.includes('"initiator"')) continue;
    const { initiator, url } = JSON.parse(line.replace(/\]?,$/, '')).params;
    const isBrowsersOwn = initiator === 'not an origin';
    if (url && !isBrowsersOwn && new URL(url).hostname !== SITE_HOST) urls.push(url);
  }
  return urls;
}

/** The log is written in batches, so this makes traffic until a marked request shows in it. */
export async function readNetLog(path: string, visit: (url: string) => Promise<unknown>): Promise<string> {
  const marker = `https://${SITE_HOST}/assets/app.css?${crypto.randomUUID()}`;
  for (;;) {
    await visit(marker);
    const log = await readFile(path, 'utf8');
    if (log.includes(marker)) return log;
  }
}
