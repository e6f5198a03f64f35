import type { TabStatus } from '../protocol/page';
import { readAccount } from '../site/account';
import { findComposer, isBusy } from '../site/composer';
import { readRoute } from '../site/routes';
import { find } from '../site/selectors';
import { findSendButton } from '../site/send-button';
import { readText } from '../site/text';
import { mountedRows } from '../site/transcript';
import { Emitter } from './emitter';
import type { TabWatcher } from './tab-watcher';

type Fault = TabStatus['broken'][number];

/** A part that is missing may only be late. */
const PATIENCE_MS = 4000;

/** Which parts of the page can't be read. It checks once the page has had time to settle, never on a loop. */
export class Health {
  faults: Fault[] = [];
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
    const isUnproven = (fault: Fault) => fault === 'send' && this.watcher.mayRead && !this.hasDraft();
    this.set(this.faults.filter((fault) => found.includes(fault) || isUnproven(fault)));
  }

  private set(faults: Fault[]): void {
    if (faults.join() === this.faults.join()) return;
    this.faults = faults;
    this.changed.emit();
  }

  private hasDraft(): boolean {
    const composer = findComposer();
    return composer !== undefined && readText(composer).trim() !== '';
  }

  private findFaults(): Fault[] {
    const { tab, state, ended } = this.watcher;
    if (ended || !readRoute()) return [];
    if (!tab) return !readAccount() && findComposer() ? ['account'] : [];
    if (!state?.consented) return [];
    const composer = findComposer();
    const speakers = new Set(tab.chatId ? mountedRows().map((row) => row.speaker) : []);
    const checks: [Fault, boolean][] = [
      ['composer', !composer && !find('limitPanel')],
      ['send', composer !== undefined && this.hasDraft() && !isBusy() && !findSendButton(composer)],
      ['transcript', tab.chatId !== undefined && speakers.size < 2 && !isBusy()],
    ];
    return checks.filter(([, isBroken]) => isBroken).map(([fault]) => fault);
  }
}
