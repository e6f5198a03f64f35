import type { TabStatus } from '../protocol/page';
import { site } from '../site';
import { Emitter } from './emitter';
import type { TabWatcher } from './tab-watcher';

type BrokenPart = TabStatus['broken'][number];

/** A part that is missing may only be late. */
const PATIENCE_MS = 4000;

/** Which parts of the page can't be read. It checks once the page has had time to settle, never on a loop. */
export class Health {
  faults: BrokenPart[] = [];
  readonly changed = new Emitter();

  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly watcher: TabWatcher) {}

  checkLater(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.set(this.findFaults()), PATIENCE_MS);
  }

  /** Call when the page has changed: a fault clears as soon as its part is back. */
  look(): void {
    if (this.faults.length === 0) return;
    const found = this.findFaults();
    // With no draft there is no Send to be found, which proves nothing.
    const isUnproven = (fault: BrokenPart) => fault === 'send' && this.watcher.mayRead && !this.hasDraft();
    this.set(this.faults.filter((fault) => found.includes(fault) || isUnproven(fault)));
  }

  private set(faults: BrokenPart[]): void {
    if (faults.join() === this.faults.join()) return;
    this.faults = faults;
    this.changed.emit();
  }

  private hasDraft(): boolean {
    const composer = site.composer.find();
    return composer !== undefined && site.readText(composer).trim() !== '';
  }

  private findFaults(): BrokenPart[] {
    const { tab, state, ended } = this.watcher;
    if (ended || !site.place.route()) return [];
    if (!tab) return !site.place.account() && site.composer.find() ? ['account'] : [];
    if (!state?.consented) return [];
    const composer = site.composer.find();
    const speakers = new Set(tab.chatId ? site.transcript.rows().map((row) => row.speaker) : []);
    const checks: [BrokenPart, boolean][] = [
      ['composer', !composer && !site.composer.isAtLimit()],
      [
        'send',
        composer !== undefined &&
          this.hasDraft() &&
          !site.composer.isBusy() &&
          !site.composer.hasSend(composer),
      ],
      ['transcript', tab.chatId !== undefined && speakers.size < 2 && !site.composer.isBusy()],
    ];
    return checks.filter(([, isBroken]) => isBroken).map(([fault]) => fault);
  }
}
