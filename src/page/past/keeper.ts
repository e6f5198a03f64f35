import type { Said } from '../../chat/passage';
import type { EngineClient } from '../../protocol/client';
import type { PageApi, Tab } from '../../protocol/page';
import { type Row, site } from '../../site';
import { checksum } from '../../util/checksum';
import { paced } from '../../util/paced';
import { retryOnce } from '../retry-once';
import { isSameTab, type TabWatcher } from '../tab-watcher';
import { onUserInput } from '../user-input';

/** The transcript is read once it, and the keyboard, have been still for this long. */
const STILL_MS = 700;

/** `stamp` tells whether the row has changed since. */
type ReadRow = Said & { stamp: number };

const hasEnded = (row: Row, rows: Row[]): boolean =>
  row.speaker === 'user' ||
  !(site.transcript.isStreaming(row) ?? (row === rows.at(-1) && site.composer.isBusy()));

/** Hands the engine the messages of the shown chat as they mount or end. It never scrolls. */
class Keeper {
  /** Each row that the engine has, as it was then. */
  private sent = new WeakMap<Element, ReadRow>();
  private sentTitle: string | undefined;
  /** Where it is keeping, if anywhere. */
  private followed: Tab | undefined;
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

  /** Other changes of state send nothing again, or a tab that is left open would undo a wipe. */
  follow(): void {
    const tab = this.isOn ? this.watcher.tab : undefined;
    if (isSameTab(tab, this.followed)) return;
    this.followed = tab;
    this.startAfresh();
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
    const rows = await this.readRows();
    const hasNews = [...rows].some(([element, { stamp }]) => sent.get(element)?.stamp !== stamp);
    const messages = [...rows.values()];
    const title = site.transcript.titleOf(chatId);
    this.watcher.look();
    if (!isShown() || (!hasNews && title === this.sentTitle)) return;
    if (
      !(await retryOnce(() => this.engine.api.keepChat({ ...tab, chatId, title, messages }).then(() => true)))
    )
      return;
    this.sentTitle = title;
    for (const [element, row] of rows) sent.set(element, row);
  }

  /** New rows come with all the others, so that what the engine has masked in those is masked in their repeats too. */
  private async readRows(): Promise<Map<Element, ReadRow>> {
    const rows = site.transcript.rows();
    const read = new Map<Element, ReadRow>();
    for await (const row of paced(rows)) {
      const { element, speaker } = row;
      if (!hasEnded(row, rows) || !site.transcript.isLive(element)) continue;
      const stamp = checksum(element.textContent ?? '');
      const before = this.sent.get(element);
      const text = before?.stamp === stamp ? before.text : site.transcript.read(row);
      read.set(element, { turn: site.transcript.turnAt(element), speaker, text, stamp });
    }
    return read;
  }
}

/** While "Keep past chats" is on, keeps each chat that the tab shows. Otherwise it reads nothing. */
export function keepShownChats(engine: EngineClient<PageApi>, watcher: TabWatcher): void {
  const keeper = new Keeper(engine, watcher);
  watcher.changed.on(() => keeper.follow());
  engine.onEvent(({ kind }) => kind === 'undone' && keeper.startAfresh());
  onUserInput(['keydown'], () => keeper.putOff());
}
