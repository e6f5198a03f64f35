import { expectAccessible } from '../harness/axe';
import { expect, test } from '../harness/test';

test.use({ consented: false });

test('the welcome page says what is kept and sent, and memory stays off until its button is pressed', async ({
  extension,
}) => {
  const popup = await extension.openPage('popup.html');
  await expect(popup.getByText('Memory is off')).toBeVisible();
  await expect(popup.getByRole('button', { name: 'Pause' })).toHaveCount(0);
  await expectAccessible(popup);

  const opening = extension.context.waitForEvent('page');
  await popup.getByRole('link', { name: 'Get started' }).click();
  const welcome = await opening;
  for (const disclosure of ['stored in this browser and', 'reach Anthropic', 'in its share links']) {
    await expect(welcome.getByText(disclosure)).toBeVisible();
  }
  await expectAccessible(welcome);
  expect((await extension.api.overview()).settings.consented).toBe(false);

  await welcome.getByRole('button', { name: 'Turn on memory' }).click();
  await expect(welcome.getByRole('heading', { name: 'Memory is on' })).toBeVisible();
  await expect(welcome.locator('input[type=file]')).toBeAttached();
  await expectAccessible(welcome);
  expect((await extension.api.overview()).settings.consented).toBe(true);
  await expect(popup.getByText('Memory is off')).toHaveCount(0);
});
