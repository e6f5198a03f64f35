import type { Extension } from './extension';

const API = 'https://api.anthropic.com/*';

export const allowApi = (extension: Extension): Promise<void> => allowHost(extension, API);

/** Grants one host. It is first allowed on the browser's extensions page, so that asking needs no prompt. */
export async function allowHost(extension: Extension, pattern: string): Promise<void> {
  const own = await extension.openPage('welcome.html');
  const page = await extension.context.newPage();
  await page.goto('chrome://extensions');
  await page.evaluate(
    ([id, host]) => chrome.developerPrivate.addHostPermission(id, host),
    [new URL(own.url()).host, pattern],
  );
  await own.evaluate((host) => chrome.permissions.request({ origins: [host] }), pattern);
  await Promise.all([page.close(), own.close()]);
}
