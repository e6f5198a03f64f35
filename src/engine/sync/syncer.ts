import type { SyncStatus } from '../../protocol/sync';
import { faultOf, type SyncFault } from '../../sync/fault';
import { Replica } from '../../sync/replica';
import { Schedule } from '../../sync/schedule';
import type { Account } from '../account';
import type { Engine } from '../engine';
import { type Link, openPlace } from './link';
import { noteUnreconciled, reconcileSynced } from './reconcile';

/** Keeps one account in step with its place, for as long as the engine runs. */
export class Syncer {
  /** Set once two rounds in a row have failed: one alone is often a network that is waking up. */
  stuckAt: SyncFault | undefined;
  private fault: SyncFault | undefined;
  private syncedAt: number | undefined;
  private readonly schedule: Schedule;

  private constructor(
    private readonly engine: Engine,
    private readonly account: Account,
    private readonly link: Link,
    private readonly replica: Replica,
    private readonly onRound: () => void,
  ) {
    this.schedule = new Schedule(account, () => this.sync());
  }

  static async start(engine: Engine, account: Account, link: Link, onRound: () => void): Promise<Syncer> {
    const replica = new Replica({
      ...link,
      store: account,
      packs: account.packs,
      place: await openPlace(link.place),
      onUnreconciled: (edit, sides) => noteUnreconciled(account, edit, sides),
    });
    return new Syncer(engine, account, link, replica, onRound);
  }

  stop(): Promise<void> {
    this.schedule.stop();
    return this.replica.close();
  }

  async status(): Promise<SyncStatus> {
    const { place, device } = this.link;
    return {
      place: place.kind === 'webdav' ? { kind: place.kind, url: place.url, user: place.user } : place,
      deviceId: device.id,
      deviceName: device.name,
      devices: await this.replica.devices(),
      syncedAt: this.syncedAt,
      fault: this.fault,
    };
  }

  sync(): Promise<SyncFault | undefined> {
    return this.run(() => this.replica.sync());
  }

  removeDevice(id: string): Promise<SyncFault | undefined> {
    return this.run(() => this.replica.removeDevice(id));
  }

  private async run(round: () => Promise<void>): Promise<SyncFault | undefined> {
    const { engine, account } = this;
    if (!engine.preferences.settings.consented) return undefined;
    const fault = await round().then(() => undefined, faultOf);
    if (this.schedule.isStopped) return fault;
    this.stuckAt = this.fault && fault;
    this.fault = fault;
    if (!fault) this.syncedAt = Date.now();
    engine.inBackground(() => reconcileSynced(account));
    this.onRound();
    return fault;
  }
}
