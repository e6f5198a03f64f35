import { site } from '../../../site';
import type { InTab } from '../context';
import { createHost } from '../host';
import { Chip } from './chip';
import { fold } from './fold';

/** One mounted message whose block is hidden, with our chip just before it. */
export class FoldedMessage {
  private host = createHost('inline');
  private unfold = () => {};
  private shown = '';
  private width = 0;
  private frame = 0;
  private changes = new MutationObserver(() => this.refold());
  /** A fold that was measured holds for one width. */
  private resizes = new ResizeObserver(() => {
    cancelAnimationFrame(this.frame);
    if (this.message.clientWidth !== this.width) this.frame = requestAnimationFrame(() => this.refold());
  });

  constructor(
    private message: HTMLElement,
    readonly lines: string[],
  ) {
    this.refold();
    this.resizes.observe(message);
    this.changes.observe(site.transcript.clampOf(message).parentElement ?? message, {
      childList: true,
      subtree: true,
      attributeFilter: ['style', 'class'],
    });
  }

  private refold(): void {
    this.unfold();
    this.unfold = fold(this.message);
    this.width = this.message.clientWidth;
  }

  show(context: InTab, cited: string[]): void {
    // Within the clamp, an open chip would be cut off.
    const box = site.transcript.clampOf(this.message);
    if (box.previousSibling !== this.host.element) box.before(this.host.element);
    const shown = JSON.stringify([context.tab, cited]);
    if (shown !== this.shown) this.host.render(<Chip {...context} lines={this.lines} cited={cited} />);
    this.shown = shown;
  }

  release(): void {
    cancelAnimationFrame(this.frame);
    this.changes.disconnect();
    this.resizes.disconnect();
    this.unfold();
    this.host.remove();
  }
}
