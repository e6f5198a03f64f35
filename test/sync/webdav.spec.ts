import { readdir, rm, truncate } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { unlock } from '../../src/sync/keys';
import { deviceOfPack } from '../../src/sync/names';
import { openPack } from '../../src/sync/pack';
import { webDavPlace } from '../../src/sync/places/webdav';
import { seedStore } from '../browser/ui/store';
import { ChatPage } from '../harness/chat-page';
import type { Extension } from '../harness/extension';
import { expectTurns, FACT, KEPT, memoriesOf, TOLD, textsOf } from '../harness/memories';
import { expect, manySeeds, PASSPHRASE, test, WITHIN_A_MINUTE } from './test';
import { LOGIN, SERVERS, type ServerName, type WebDavServer } from './webdav-server';

async function submit(page: Page, typed: Record<string, string>): Promise<void> {
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

/** All that somebody with the passphrase could read there. */
async function wordsIn(dav: WebDavServer): Promise<string> {
  const keyring = await unlock(webDavPlace({ url: dav.url, ...LOGIN }), PASSPHRASE);
  const packs = [...(await dav.files())].filter(([name]) => deviceOfPack(name));
  return JSON.stringify(await Promise.all(packs.map(([name, file]) => openPack(name, file, keyring))));
}

const iconTitle = async (extension: Extension) =>
  (await extension.ownPage()).evaluate('chrome.action.getTitle({})');

for (const serverName of Object.keys(SERVERS) as ServerName[]) {
  test.describe(serverName, () => {
    test.use({ serverName });

    test('two browsers share one memory', async ({ dav, device, link, site, accountId }) => {
      const [home, work] = [await device(), await device()];
      await link(home, 'Home');
      const page = await work.openPage('library.html#sync');
      const login = { Address: dav.url, 'User name': LOGIN.user, 'This device’s name': 'Work' };
      await submit(page, { ...login, Password: 'wrong', Passphrase: PASSPHRASE });
      await expect(page.getByRole('alert')).toContainText('refused the user name or password');
      await submit(page, { Password: LOGIN.password, Passphrase: 'incorrect horse battery' });
      await expect(page.getByRole('alert')).toContainText('not this place’s passphrase');
      await submit(page, { Passphrase: PASSPHRASE });
      await expect(page.getByRole('listitem')).toHaveText([/Work.*This device/, /Home.*Last synced/]);

      const chat = await ChatPage.create(home.context, site);
      await chat.open();
      await chat.send(TOLD);
      await expectTurns(home, accountId, 1);
      await expect.poll(() => textsOf(work, accountId), WITHIN_A_MINUTE).toEqual([KEPT]);
      const seen = [...(await dav.files())].map(([name, file]) => name + Buffer.from(file).toString()).join();
      for (const word of ['trombone', accountId, 'Home']) expect(seen).not.toContain(word);

      const both = async () => {
        for (const { api } of [home, work, home]) expect(await api.syncNow({ accountId })).toEqual({});
      };
      const ids = (await memoriesOf(home, accountId)).map(({ id }) => id);
      await dav.stop();
      await home.api.updateMemories({ accountId, ids, patch: { text: 'I play the bass trombone' } });
      await work.api.updateMemories({ accountId, ids, patch: { delivery: 'pinned' } });
      for (const { api } of [home, work]) await api.addMemory({ accountId, text: FACT });
      await dav.start();
      await both();
      const current = async (extension: Extension) =>
        (await memoriesOf(extension, accountId)).filter(({ state }) => state === 'active');
      await expect.poll(() => both().then(() => current(home))).toHaveLength(2);
      expect(await current(work)).toEqual(await current(home));
      expect(await current(work)).toContainEqual(
        expect.objectContaining({ text: 'I play the bass trombone', delivery: 'pinned' }),
      );

      expect(await wordsIn(dav)).toContain('trombone');
      await work.api.deleteMemories({ accountId, ids });
      await work.killEngine();
      await both();
      await both();
      expect((await textsOf(home, accountId)).join()).not.toContain('trombone');
      expect(await wordsIn(dav)).not.toContain('trombone');

      const { deviceId } = await home.api.syncStatus({ accountId });
      await home.api.turnOffSync({ accountId });
      await page.reload();
      await page.getByRole('button', { name: 'Remove Home' }).click();
      await expect(page.getByRole('listitem')).toHaveCount(1);
      expect((await readdir(dav.folder)).filter((name) => name.startsWith(deviceId))).toEqual([]);
      expect(await wordsIn(dav)).toContain('Petrel');
    });

    test('a faulty place is named, and loses nothing', async ({ dav, device, link, accountId }) => {
      const [home, work] = [await device(), await device()];
      await link(home, 'Home');
      await link(work, 'Work');
      const causeOn = async ({ api }: Extension) => (await api.syncNow({ accountId })).fault?.cause;

      await dav.start({ isReadOnly: true });
      await home.api.addMemory({ accountId, text: FACT });
      expect([await causeOn(home), await causeOn(home)]).toEqual(['read-only', 'read-only']);
      await expect.poll(() => iconTitle(home)).toContain('sync is stuck. The place is read-only');
      await expect((await home.openPage('popup.html')).getByText('Sync is stuck.')).toBeVisible();
      await dav.stop();
      expect(await causeOn(home)).toBe('unreachable');

      await work.killEngine();
      await dav.start();
      expect(await causeOn(home)).toBeUndefined();
      await expect.poll(() => iconTitle(home)).toBe('claude-mem');
      const { deviceId } = await home.api.syncStatus({ accountId });
      await home.closeTabs();
      await home.killEngine();
      for (const name of await readdir(dav.folder))
        if (name.startsWith(deviceId)) await truncate(join(dav.folder, name), 300);
      await expect.poll(() => causeOn(work)).toBe('damaged');
      expect([await causeOn(home), await causeOn(work)]).toEqual([undefined, undefined]);
      expect(await textsOf(work, accountId)).toEqual([FACT]);

      await rm(dav.folder, { recursive: true });
      await expect.poll(() => causeOn(work)).toBeUndefined();
      expect(await textsOf(work, accountId)).toEqual([FACT]);
      expect(await wordsIn(dav)).toContain('Petrel');

      const withdraw = "chrome.permissions.remove({ origins: ['http://127.0.0.1/*'] })";
      await (await work.ownPage()).evaluate(withdraw);
      expect(await causeOn(work)).toBe('no-access');
    });
  });
}

test.describe('10,000 memories', () => {
  test.use({ serverName: 'Apache' });

  test('reach a new device, and then cost little', async ({ dav, device, link, accountId }) => {
    const home = await device();
    await seedStore(home, accountId, manySeeds(10_000));
    await link(home, 'Home');
    await home.killEngine();

    const work = await device();
    const started = Date.now();
    await link(work, 'Work');
    const seconds = (Date.now() - started) / 1000;
    expect(await work.api.summary({ accountId })).toMatchObject({ active: 10_000 });

    const asked = (await dav.requests()).length;
    await work.api.syncNow({ accountId });
    expect(new Set((await dav.requests()).slice(asked).map((line) => line.split(' ')[0]))).toEqual(
      new Set(['PROPFIND']),
    );

    const size = (files: Iterable<[string, Uint8Array]>) =>
      [...files].reduce((sum, [, file]) => sum + file.length, 0);
    async function uploadOf(change: Promise<unknown>, { api }: Extension): Promise<number> {
      const before = await dav.files();
      await change;
      await api.syncNow({ accountId });
      return size([...(await dav.files())].filter(([name]) => !before.has(name)));
    }
    const whole = size(await dav.files());
    const [{ id }] = (
      await work.api.listMemories({ accountId, filter: { state: 'any' }, offset: 0, limit: 1 })
    ).memories;
    const deleted = await uploadOf(work.api.deleteMemories({ accountId, ids: [id] }), work);
    await work.killEngine();
    const rewritten = await uploadOf(Promise.resolve(), home);
    console.log({ seconds, bytes: { whole, deleted, rewritten } });
    expect(deleted).toBeGreaterThan(0);
    expect(deleted).toBeLessThan(2000);
    expect(rewritten).toBeLessThan(whole / 10);
  });
});
