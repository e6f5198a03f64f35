import type { Extension } from './extension';

const API = 'https://api.anthropic.com/*';

/** Grants the API's host. It is first allowed on the browser's extensions page, so that asking needs no prompt. */
export async function allowApi(extension: Extension): Promise<void> {
  const own = await extension.openPage('welcome.html');
  const page = await extension.context.newPage();
  await page.goto('chrome://extensions');
  await page.evaluate(
    ([id, host]) => chrome.developerPrivate.addHostPermission(id, host),
    [new URL(own.url()).host, API],
  );
  await own.evaluate((host) => chrome.permissions.request({ origins: [host] }), API);
  await Promise.all([page.close(), own.close()]);
}
