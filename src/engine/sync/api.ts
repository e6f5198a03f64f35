import type { SyncState } from '../../protocol/background';
import { EngineError } from '../../protocol/errors';
import type { SyncApi } from '../../protocol/sync';
import { faultOf } from '../../sync/fault';
import { testWriting } from '../../sync/place';
import { serial } from '../../util/serial';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { deviceIdOf, type Link, linkOf, openPlace, setLink } from './link';
import type { Syncer } from './syncer';

/** Starts sync for the accounts that have it on. Its libraries load only then. */
export function syncApi(engine: Engine, show: (state: SyncState) => void): SyncApi {
  const syncers = new Map<string, Syncer>();
  const serially = serial();
  let shownOnIcon: string | undefined;

  function announce(): void {
    engine.emit({ kind: 'sync' }, 'own');
    const [stuck] = [...syncers.values()].flatMap(({ stuckAt }) => stuckAt?.cause ?? []);
    const state = { stuck };
    if (JSON.stringify(state) === shownOnIcon) return;
    shownOnIcon = JSON.stringify(state);
    show(state);
  }

  async function start(account: Account, link: Link): Promise<void> {
    const { Syncer } = await import('./syncer');
    syncers.set(account.id, await Syncer.start(engine, account, link, announce));
  }

  async function relink(account: Account, link: Link | undefined): Promise<void> {
    await syncers.get(account.id)?.stop();
    syncers.delete(account.id);
    await setLink(account, link);
    if (link) await start(account, link);
    announce();
  }

  const syncerOf = (accountId: string) => started.then(() => syncers.get(accountId));

  async function required(accountId: string): Promise<Syncer> {
    engine.preferences.requireConsent();
    const syncer = await syncerOf(accountId);
    if (!syncer) throw new EngineError('not-found', 'Sync is off');
    return syncer;
  }

  const started = serially(async () => {
    for (const { id } of engine.preferences.accounts) {
      const account = await engine.account(id);
      const link = await linkOf(account);
      if (link) await start(account, link);
    }
  }).catch(console.error);

  return {
    syncStatus: async ({ accountId }) => (await syncerOf(accountId))?.status() ?? null,

    async turnOnSync({ accountId, place: choice, passphrase, deviceName }) {
      engine.preferences.requireConsent();
      const account = await engine.account(accountId);
      if (account.fault) throw new EngineError('read-only');
      const { unlockOrBegin } = await import('../../sync/keys');
      return serially(async () => {
        const place = await openPlace(choice);
        const keyring = await unlockOrBegin(place, passphrase, accountId);
        await testWriting(place);
        const device = { id: await deviceIdOf(account), name: deviceName.trim() };
        await relink(account, { place: choice, keyring, device });
      }).then(
        () => ({}),
        (error) => ({ fault: faultOf(error) }),
      );
    },

    async turnOffSync({ accountId }) {
      const account = await engine.account(accountId);
      await serially(async () => (await linkOf(account)) && relink(account, undefined));
    },

    syncNow: async ({ accountId }) => ({ fault: await (await required(accountId)).sync() }),

    removeDevice: async ({ accountId, deviceId }) => ({
      fault: await (await required(accountId)).removeDevice(deviceId),
    }),
  };
}
