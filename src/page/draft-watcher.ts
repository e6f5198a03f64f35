import { site } from '../site';
import { Authorship } from './authorship';
import { Emitter } from './emitter';
import { type Authored, lettersOf } from './provenance';
import type { TabWatcher } from './tab-watcher';
import { onUserInput } from './user-input';

const DEBOUNCE_MS = 40;
/** A long draft costs more to read and to look up, so it waits for a longer lull. */
const CHARACTERS_PER_EXTRA_MS = 200;

/** The text in the composer. Only real input makes it known, so a script's writing alone starts nothing. */
export class DraftWatcher {
  /** The user changed the text and paused, or the site emptied the box. */
  readonly changed = new Emitter<string>();

  private readonly authorship = new Authorship();
  private box: HTMLElement | undefined;
  private announced: string | undefined = '';
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly watcher: TabWatcher) {}

  start(): void {
    onUserInput(['keydown', 'beforeinput', 'paste', 'drop', 'cut', 'pointerdown'], (event) => {
      const box = this.watcher.mayRead ? site.composer.fedBy(event) : undefined;
      if (!box) return;
      if (this.announced !== '' && this.startsAnotherDraft(event, box)) this.announce('');
      this.box = box;
      this.authorship.noteInput(event, box);
      const isFirstInput =
        event.type !== 'pointerdown' && this.authorship.current.text === '' && !box.textContent;
      if (isFirstInput && !site.composer.isEarly(box)) site.composer.noteFirstInput(box);
      this.announceAfter(event.type === 'paste' ? 0 : this.debounce());
    });
  }

  get hasOwnBlock(): boolean {
    return this.authorship.hasOwnBlock;
  }

  /** As last read. */
  get pasted(): Authored['pasted'] {
    return this.authorship.current.pasted;
  }

  /** Reads the box now, for a send. */
  read(box: HTMLElement): Authored {
    this.box = box;
    return this.authorship.read(box);
  }

  /** After a send, whose changes to the box weren't passed on. */
  announceSoon(): void {
    this.announced = undefined;
    this.announceAfter(this.debounce());
  }

  /** Types what the user typed while a send was held. */
  type(text: string): void {
    const composer = site.composer.find();
    if (!composer) return;
    this.read(composer);
    this.authorship.credit(text);
    composer.focus({ preventScroll: true });
    site.composer.type(text);
  }

  /** Call when the page has changed and no send is under way. */
  look(): void {
    if (!this.watcher.mayRead) return;
    if (this.announced !== '' && this.timer === undefined) this.noticeLoss();
    const composer = this.watcher.state && site.composer.find();
    if (!composer || !site.composer.mayStartWithBlock(composer)) return;
    // A rejected send, a saved draft or an undo can bring one of our blocks back.
    this.authorship.read(composer);
    if (!this.hasOwnBlock) void site.composer.removeBlock(composer);
  }

  /** However like the last one it turns out, and however late the page's changes are noticed. */
  private startsAnotherDraft({ type }: Event, box: HTMLElement): boolean {
    if (site.composer.isEarly(box)) return false;
    if (box !== this.box || !box.textContent) return true;
    const selection = type === 'beforeinput' || type === 'paste' ? getSelection() : null;
    return selection?.isCollapsed === false && lettersOf(String(selection)) === lettersOf(box.textContent);
  }

  /** The site sent the text or showed another chat's. What it put there isn't looked up. */
  private noticeLoss(): void {
    const box = this.liveBox();
    if (!box || this.authorship.read(box).text !== this.announced) this.announce('');
  }

  private liveBox(): HTMLElement | undefined {
    const isWaiting = this.box?.isConnected && site.composer.isEarly(this.box);
    return site.composer.find() ?? (isWaiting ? this.box : undefined);
  }

  private debounce(): number {
    return DEBOUNCE_MS + this.authorship.current.text.length / CHARACTERS_PER_EXTRA_MS;
  }

  private announceAfter(ms: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      const box = this.watcher.mayRead ? this.liveBox() : undefined;
      this.announce(box ? this.authorship.read(box).text : '');
    }, ms);
  }

  private announce(text: string): void {
    if (text === this.announced) return;
    this.announced = text;
    this.changed.emit(text);
  }
}
