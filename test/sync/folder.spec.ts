import { expectAccessible } from '../harness/axe';
import { FACT, textsOf } from '../harness/memories';
import { expect, PASSPHRASE, test } from './test';

// No test can answer the system's folder dialog, so it gives a folder of the browser's private file system.
const FOLDER = "(await navigator.storage.getDirectory()).getDirectoryHandle('Memories', { create: true })";

test('a folder that is set up by keyboard gives the memories back after a wipe', async ({
  device,
  accountId,
}) => {
  const home = await device();
  await home.api.addMemory({ accountId, text: FACT });

  async function setUp() {
    const page = await home.openPage('library.html#sync');
    await page.evaluate(`void (window.showDirectoryPicker = async () => ${FOLDER})`);
    await page.getByLabel('Place').selectOption('folder');
    await page.getByRole('button', { name: 'Choose a folder' }).press('Enter');
    await expect(page.getByRole('button', { name: 'Test and turn on' })).toBeEnabled();
    await expectAccessible(page);
    const { keyboard } = page;
    for (const key of ['Tab', PASSPHRASE, 'Tab', 'Tab', 'Home computer', 'Enter'])
      await (key.includes(' ') ? keyboard.type(key) : keyboard.press(key));
    await expect(page.getByText('Up to date at')).toBeVisible();
    await expectAccessible(page);
    await page.close();
  }

  await setUp();
  await home.api.wipe({ accountId });
  await home.api.enter({ accountId });
  expect([await home.api.syncStatus({ accountId }), await textsOf(home, accountId)]).toEqual([null, []]);
  await setUp();
  expect(await textsOf(home, accountId)).toEqual([FACT]);
});
