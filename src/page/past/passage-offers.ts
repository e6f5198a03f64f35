import type { Passage } from '../../chat/passage';
import type { EngineClient } from '../../protocol/client';
import type { PageApi } from '../../protocol/page';
import { Emitter } from '../emitter';
import { isCommand } from '../outgoing';
import { isNear } from '../provenance';
import type { TabWatcher } from '../tab-watcher';

/** Longer than a lookup of memories takes, so that a search of past chats never comes before one. */
const LULL_MS = 350;

/** The passages of past chats that the draft seems to ask about. No send ever waits for them. */
export class PassageOffers {
  readonly changed = new Emitter();
  private text = '';
  private answer: { text: string; passages: Passage[] } | undefined;
  /** Rises with anything that could change the answer. */
  private version = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly engine: EngineClient<PageApi>,
    private readonly watcher: Pick<TabWatcher, 'tab' | 'state' | 'maySend' | 'changed'>,
  ) {
    watcher.changed.on(() => this.startAfresh());
    engine.onEvent(
      (event) => 'accountId' in event && event.accountId === watcher.tab?.accountId && this.askSoon(),
    );
  }

  get current(): Passage[] {
    const { answer } = this;
    return answer && this.isWanted && isNear(answer.text, this.text) ? answer.passages : [];
  }

  setText(text: string): void {
    if (text === this.text) return;
    this.text = text;
    if (text === '') this.startAfresh();
    else this.askSoon();
  }

  private get isWanted(): boolean {
    const { watcher, text } = this;
    return watcher.maySend && watcher.state?.hasPastChats === true && text.trim() !== '' && !isCommand(text);
  }

  private startAfresh(): void {
    this.answer = undefined;
    this.askSoon();
    this.changed.emit();
  }

  private askSoon(): void {
    this.version++;
    clearTimeout(this.timer);
    if (this.isWanted) this.timer = setTimeout(() => this.ask(), LULL_MS);
  }

  private async ask(): Promise<void> {
    const { text, version } = this;
    const { tab } = this.watcher;
    const passages = tab && (await this.engine.api.offerPassages({ ...tab, text }).catch(() => undefined));
    if (version !== this.version) return;
    this.answer = passages && { text, passages };
    this.changed.emit();
  }
}
