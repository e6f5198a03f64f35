import { keyOf, type Preview } from '../chat/preview';
import type { EngineClient } from '../protocol/client';
import type { Draft, PageApi, Tab } from '../protocol/page';
import { Emitter } from './emitter';
import { isCommand } from './outgoing';
import { isNear } from './provenance';
import { retryOnce } from './retry-once';
import type { Choices } from './session';
import { isSameTab, type TabWatcher } from './tab-watcher';

type Depth = Preview['depth'];

const RANK: Record<Depth, number> = { keywords: 0, fused: 1 };
const NO_CHOICES: Choices = { added: [], dropped: [], droppedAll: false };

interface PreviewResult {
  preview: Preview;
  text: string;
  /** Of the question that it answers. */
  version: number;
  /** As asked: with no models, the engine goes no deeper than keywords. */
  depth: Depth;
}

/**
 * Looks up the draft while the user types. An answer, and a memory that the user added, serve only the draft and
 * the place that they were for. A draft ends when its text is set to ''.
 */
export class Recaller {
  choices = NO_CHOICES;
  readonly changed = new Emitter();

  private text = '';
  private tab: Tab | undefined;
  /** Rises with anything that could change the answer. */
  private version = 0;
  /** Answers to earlier versions are for another draft or place. */
  private validFrom = 0;
  private answer: PreviewResult | undefined;
  /** A rejected message comes back to the box, and what was dropped from it must stay dropped. */
  private emptied: { text: string; choices: Choices } | undefined;
  private readonly asking = new Map<Depth, number>();

  constructor(
    private readonly engine: EngineClient<PageApi>,
    private readonly watcher: TabWatcher,
    private readonly readContext: () => Pick<Draft, 'turn' | 'lastTurn' | 'pasted'>,
  ) {
    this.tab = watcher.tab;
    watcher.changed.on(() => {
      if (!isSameTab(this.tab, watcher.tab)) this.moveTo(watcher.tab);
      this.refresh();
    });
    engine.onEvent((event) => {
      if (event.kind === 'state' || (event.kind === 'memories' && event.accountId === this.tab?.accountId))
        this.refresh();
    });
  }

  /** The draft is one that may carry a block. */
  get isWanted(): boolean {
    return this.watcher.maySend && this.text.trim() !== '' && !isCommand(this.text);
  }

  /** What the user adds to an empty composer is shown too, while it waits for their words. */
  private get needsPreview(): boolean {
    return (
      this.isWanted || (this.watcher.maySend && this.text.trim() === '' && this.choices.added.length > 0)
    );
  }

  /** The best so far, less what the user dropped. */
  get preview(): Preview | undefined {
    const { answer, choices } = this;
    if (!answer || !this.needsPreview || !isNear(answer.text, this.text)) return undefined;
    if (choices.droppedAll) return { ...answer.preview, notes: [], hasProtocol: false };
    const notes = answer.preview.notes
      .filter((note) => !choices.dropped.includes(keyOf(note)))
      // A note that repeats the draft's own words is right only for the very text that it was made from.
      .filter((note) => note.kind !== 'new' || answer.text === this.text);
    return { ...answer.preview, notes };
  }

  /** The preview answers the draft as it stands. */
  get isReady(): boolean {
    return !this.isWanted || this.choices.droppedAll || this.isAnswered;
  }

  private get isAnswered(): boolean {
    return this.answer?.version === this.version && RANK[this.answer.depth] >= RANK[this.firstDepth()];
  }

  setText(text: string): void {
    if (text === this.text) return;
    if (text === '') {
      this.discard();
      this.emptied = { text: this.text, choices: this.choices };
      this.choices = NO_CHOICES;
    } else if (this.text === '' && this.emptied && isNear(this.emptied.text, text)) {
      const { choices } = this.emptied;
      const added = [...this.choices.added, ...(this.emptied.text === text ? choices.added : [])];
      this.choices = { ...choices, added };
    }
    this.text = text;
    this.refresh();
  }

  /** The site accepted a message, so the choices made for it are spent. */
  spend(text: string): void {
    if (this.emptied?.text === text) this.emptied = undefined;
  }

  choose(change: Partial<Choices>): void {
    this.choices = { ...this.choices, ...change };
    this.refresh();
  }

  /** A send can't queue behind the lookup of an older text. */
  hurry(): void {
    for (const depth of new Set<Depth>(['keywords', this.firstDepth()])) {
      if (this.asking.get(depth) !== this.version) void this.ask(depth);
    }
  }

  refresh(): void {
    this.version++;
    if (this.needsPreview && !this.asking.has(this.firstDepth())) void this.ask(this.firstDepth());
    this.changed.emit();
  }

  /** Gives up the answer, and any that is on its way. */
  discard(): void {
    this.answer = undefined;
    this.validFrom = this.version + 1;
    this.asking.clear();
  }

  /** A drop is safe anywhere, so it stays with a draft that the site carries along. */
  private moveTo(tab: Tab | undefined): void {
    this.discard();
    if (tab?.chatId !== this.tab?.chatId || tab?.chatId === undefined) {
      this.choices = { ...this.choices, added: [] };
      this.emptied = undefined;
    }
    this.tab = tab;
  }

  private firstDepth(): Depth {
    return this.watcher.state?.models === 'ready' ? 'fused' : 'keywords';
  }

  private async ask(depth: Depth): Promise<void> {
    const { text, version, tab } = this;
    if (!tab || !this.needsPreview) return;
    const { added, dropped } = this.choices;
    const draft = { ...tab, ...this.readContext(), text, depth, added: [...added], dropped: [...dropped] };
    this.asking.set(depth, version);
    const preview = await retryOnce(() => this.engine.api.preview(draft));
    if (this.asking.get(depth) === version) this.asking.delete(depth);
    if (preview) this.take({ preview, text, version, depth });

    if (version !== this.version) {
      const isCovered = this.isAnswered || this.asking.has(this.firstDepth());
      if (!isCovered) void this.ask(this.firstDepth());
    } else if (!preview) {
      // What the engine said before it failed may since have been deleted or paused.
      if (this.answer?.version !== version) this.answer = undefined;
      this.changed.emit();
    }
  }

  private take(answer: PreviewResult): void {
    if (answer.version < this.validFrom || (this.answer && !this.improves(answer, this.answer))) return;
    this.answer = answer;
    this.changed.emit();
  }

  private improves(next: PreviewResult, current: PreviewResult): boolean {
    if (next.version === current.version) return RANK[next.depth] > RANK[current.depth];
    if (next.version < current.version) return false;
    // What meaning found for nearly the same text beats keywords on the exact one.
    const isStopgap = RANK[next.depth] < Math.min(RANK[this.firstDepth()], RANK[current.depth]);
    const stillServes =
      current.text !== next.text && current.preview.notes.length > 0 && isNear(current.text, this.text);
    return !(isStopgap && stillServes);
  }
}
