import { AnthropicStandIn, GOOD_KEY } from '../harness/anthropic';
import { allowApi } from '../harness/api-access';
import { expectAccessible } from '../harness/axe';
import { storedTexts } from '../harness/memories';
import { expect, test } from '../harness/test';

/** Without a window there is no prompt to click, so this declines it once, and notes what was asked and when. */
function declinePermissionPrompt(page) {
  return page.evaluate(() => {
    const { request } = chrome.permissions;
    chrome.permissions.request = async (asked) => {
      window.asked = { ...asked, onGesture: navigator.userActivation.isActive };
      chrome.permissions.request = request;
      return false;
    };
  });
}

test('with a key, Claude finds what the local extractor missed, and a fault shows', async ({
  site,
  extension,
  chat,
  accountId,
}) => {
  const anthropic = new AnthropicStandIn();
  await extension.api.enter({ accountId });
  const page = await extension.openPage('library.html#settings');
  const toggle = page.getByLabel('Use it for this account');

  await declinePermissionPrompt(page);
  await toggle.click();
  await expect(page.getByRole('alert')).toContainText('not allowed to reach api.anthropic.com');
  await expect(toggle).not.toBeChecked();
  expect(await page.evaluate('asked')).toEqual({ origins: ['https://api.anthropic.com/*'], onGesture: true });

  await allowApi(extension);
  await page.bringToFront();
  await toggle.click();
  await page.getByLabel('API key').fill(`${GOOD_KEY}wrong`);
  const asked = new Promise<Parameters<typeof anthropic.listener>>((resolve) => {
    site.anthropic = (...exchange) => resolve(exchange);
  });
  await page.getByRole('button', { name: 'Test and save' }).click();
  await expect(page.getByRole('button', { name: 'Testing…' })).toHaveAttribute('aria-busy', 'true');
  const exchange = await asked;
  site.anthropic = anthropic.listener;
  anthropic.listener(...exchange);
  await expect(page.getByRole('alert')).toContainText('The key was not accepted');
  await page.getByLabel('API key').fill(GOOD_KEY);
  await page.getByRole('button', { name: 'Test and save' }).click();
  await expect(page.getByText('Saved key, ending in Ab12')).toBeVisible();
  await page.getByLabel('Model').selectOption('claude-sonnet-5-5');

  // The local judge keeps nothing of a plain request, so only the API can have found this.
  const quote = 'how a celadon glaze is fired';
  anthropic.answer({ findings: [{ quote }] }, { status: 529 });
  await chat.open();
  await chat.send(`Explain ${quote}.`);
  await chat.waitForReply();
  await expect.poll(() => storedTexts(extension, accountId), { timeout: 30_000 }).toEqual([quote]);
  await expect(page.getByText(/\$0\.0\d+ of \$1\.00, in 1 request/)).toBeVisible();

  await chat.send('And what about a tenmoku?');
  await expect(page.getByText(/The API is overloaded\. 1 turn will be tried again/)).toBeVisible();
  await expectAccessible(page);

  expect(anthropic.complaints).toEqual([]);

  await page.evaluate(() => chrome.permissions.remove({ origins: ['https://api.anthropic.com/*'] }));
  expect(await extension.api.claudeStatus({ accountId })).toMatchObject({ isOn: false });
  expect(await extension.api.testClaudeKey({})).toEqual({ fault: 'no-access' });

  await page.getByRole('button', { name: 'Remove key' }).click();
  await expect.poll(() => extension.api.claudeStatus({ accountId })).toMatchObject({ waiting: 0 });
  expect(await extension.foreignRequests()).toContain('https://api.anthropic.com/v1/messages');
});

test('a revoked key shows in the popup and the library', async ({ site, extension, chat, accountId }) => {
  const anthropic = new AnthropicStandIn();
  anthropic.answer({ status: 401 });
  site.anthropic = anthropic.listener;
  await allowApi(extension);
  await extension.api.testClaudeKey({ key: GOOD_KEY });
  await extension.api.switchClaude({ accountId, isOn: true });
  await chat.open();
  await chat.send('Explain how a celadon glaze is fired.');
  await chat.waitForReply();
  for (const path of ['popup.html', 'library.html']) {
    await expect((await extension.openPage(path)).getByText('The key was not accepted')).toBeVisible();
  }
  await extension.api.removeClaudeKey();
  expect(await extension.foreignRequests()).toContain('https://api.anthropic.com/v1/messages');
});
