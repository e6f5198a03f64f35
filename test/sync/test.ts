import { expect } from '@playwright/test';
import { allowHost } from '../harness/api-access';
import { Extension } from '../harness/extension';
import { test as base } from '../harness/test';
import { LOGIN, type ServerName, WebDavServer } from './webdav-server';

export { expect };

export const PASSPHRASE = 'correct horse battery';
/** The longest that a change may take to reach another open device. */
export const WITHIN_A_MINUTE = { timeout: 60_000 };

export const manySeeds = (length: number) =>
  Array.from({ length }, (_, n) => ({
    text: `Order ${n} of the workshop went to customer ${crypto.randomUUID().slice(0, 8)}, who pays within ${n % 60} days.`,
  }));

interface Fixtures {
  serverName: ServerName;
  dav: WebDavServer;
  /** Starts a browser on a new profile, with memory on, that may reach the server. */
  device(language?: string): Promise<Extension>;
  /** Turns sync on without the form, and waits for the first round. */
  link(extension: Extension, deviceName: string): Promise<void>;
}

export const test = base.extend<Fixtures>({
  serverName: ['rclone', { option: true }],
  dav: async ({ serverName }, use) => {
    const dav = await WebDavServer.create(serverName);
    await use(dav);
    await dav.close();
  },
  device: async ({ site, accountId }, use) => {
    const launched: Extension[] = [];
    await use(async (language) => {
      const extension = await Extension.launch(site, { reachesLoopback: true, language });
      launched.push(extension);
      await allowHost(extension, 'http://127.0.0.1/*');
      await extension.api.updateSettings({ consented: true });
      await extension.api.enter({ accountId });
      return extension;
    });
    for (const extension of launched) await extension.close();
  },
  link: ({ dav, accountId }, use) =>
    use(async ({ api }, deviceName) => {
      const place = { kind: 'webdav', url: dav.url, ...LOGIN } as const;
      expect(await api.turnOnSync({ accountId, place, passphrase: PASSPHRASE, deviceName })).toEqual({});
      expect(await api.syncNow({ accountId })).toEqual({});
    }),
});
