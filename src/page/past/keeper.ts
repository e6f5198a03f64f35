import type { Said } from '../../chat/passage';
import type { EngineClient } from '../../protocol/client';
import type { PageApi } from '../../protocol/page';
import { type Row, site } from '../../site';
import { checksum } from '../../util/checksum';
import { paced } from '../../util/paced';
import { retryOnce } from '../retry-once';
import { isSameTab, type TabWatcher } from '../tab-watcher';
import { onUserInput } from '../user-input';

/** The transcript is read once it, and the keyboard, have been still for this long. */
const STILL_MS = 700;

const hasEnded = (row: Row, rows: Row[]): boolean =>
  row.speaker === 'user' ||
  !(site.transcript.isStreaming(row) ?? (row === rows.at(-1) && site.composer.isBusy()));

/** Hands the engine the messages of the shown chat as they mount or end. It never scrolls. */
class Keeper {
  /** A stamp of each row that the engine has, as it was then. */
  private sent = new WeakMap<Element, number>();
  private sentTitle: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private stopWatching: (() => void) | undefined;

  constructor(
    private readonly engine: EngineClient<PageApi>,
    private readonly watcher: TabWatcher,
  ) {}

  private get isOn(): boolean {
    const { tab, state } = this.watcher;
    return tab?.chatId !== undefined && state?.hasPastChats === true && state.saving;
  }

  /** The engine may lack what it was sent, as after an undo, or may take what it refused. */
  startAfresh(): void {
    this.sent = new WeakMap();
    this.stopWatching?.();
    this.stopWatching = this.isOn ? site.transcript.watchRows(() => this.keepSoon()) : undefined;
    this.keepSoon();
  }

  putOff(): void {
    if (this.timer !== undefined) this.keepSoon();
  }

  private keepSoon(): void {
    clearTimeout(this.timer);
    this.timer = this.isOn ? setTimeout(() => this.keep().catch(console.warn), STILL_MS) : undefined;
  }

  private async keep(): Promise<void> {
    this.timer = undefined;
    const tab = await this.watcher.tabWithProject();
    const chatId = tab?.chatId;
    const isShown = () => this.isOn && isSameTab(tab, this.watcher.tab) && site.place.showsChat(chatId ?? '');
    if (!tab || !chatId || !isShown()) return;

    const { sent } = this;
    const { messages, stamps } = await this.readNewRows();
    const title = site.transcript.titleOf(chatId);
    this.watcher.look();
    if (!isShown() || (messages.length === 0 && title === this.sentTitle)) return;
    if (
      !(await retryOnce(() => this.engine.api.keepChat({ ...tab, chatId, title, messages }).then(() => true)))
    )
      return;
    this.sentTitle = title;
    for (const [element, stamp] of stamps) sent.set(element, stamp);
  }

  /** A new reply comes with its question, so that what the engine has masked in that is masked in the reply too. */
  private async readNewRows() {
    const rows = site.transcript.rows();
    const messages = new Map<Row, Said>();
    const stamps = new Map<Element, number>();
    for await (const [at, row] of paced(rows.entries())) {
      const stamp = checksum(row.element.textContent ?? '');
      if (this.sent.get(row.element) === stamp || !hasEnded(row, rows)) continue;
      stamps.set(row.element, stamp);
      const question = rows[at - 1]?.speaker === 'user' ? rows[at - 1] : undefined;
      for (const one of question ? [question, row] : [row]) {
        if (messages.has(one) || !site.transcript.isLive(one.element)) continue;
        messages.set(one, {
          turn: site.transcript.turnAt(one.element),
          speaker: one.speaker,
          text: site.transcript.read(one),
        });
      }
    }
    return { messages: [...messages.values()], stamps };
  }
}

/** While "Keep past chats" is on, keeps each chat that the tab shows. Otherwise it reads nothing. */
export function keepShownChats(engine: EngineClient<PageApi>, watcher: TabWatcher): void {
  const keeper = new Keeper(engine, watcher);
  watcher.changed.on(() => keeper.startAfresh());
  engine.onEvent(({ kind }) => kind === 'undone' && keeper.startAfresh());
  onUserInput(['keydown'], () => keeper.putOff());
}
