import { splitBlock } from '../block/block';
import { site } from '../site';
import { type Authored, followChange, lettersOf, NO_TEXT } from './provenance';
import { isCharacterKey, isModifierKey } from './user-input';

const TYPING = /^insert(?:Text|CompositionText|FromComposition|ReplacementText)$/;
const PASTING = /^insertFrom(?:Paste|Drop)/;

/** Keeps track of which parts of one box's text the user typed. A keystroke costs only a count. */
export class Authorship {
  /** As last read, without any leading block. */
  current: Authored;
  /** The box begins with a block that the user put there, which is theirs to send. */
  hasOwnBlock = false;

  /** The site empties the box and refills it when it hydrates, and when it rejects a send. */
  private beforeEmptied = NO_TEXT;
  /** Letters since the last change. The editor takes some keys before they become input; some input has no key. */
  private letters = { keyed: 0, entered: 0, pasted: 0 };
  private hadBlock = false;

  constructor(initial = NO_TEXT) {
    this.current = initial;
  }

  /** Takes each real input event in the box, before it has had its effect. */
  noteInput(event: Event, box: HTMLElement): void {
    const typed = typedBy(event);
    const { keyed, entered, pasted } = this.letters;
    const isStartOfText = this.current.text === '' && keyed + entered === 0;
    // One edit is told from the next by reading between them.
    if (typed === undefined || pasted > 0 || isStartOfText) this.read(box);
    this.letters[event instanceof KeyboardEvent ? 'keyed' : 'entered'] += lettersOf(typed ?? '').length;
    this.letters.pasted = lettersOf(pastedBy(event)).length;
    // Keys that changed nothing, such as a shortcut's, must not pass a paste off as typing.
    if (this.letters.pasted > 0) Object.assign(this.letters, { keyed: 0, entered: 0 });
  }

  /** For typing that was held back, and is put in by us. */
  credit(text: string): void {
    this.letters.entered += lettersOf(text).length;
  }

  read(box: HTMLElement): Authored {
    const { lines, text } = splitBlock(site.readText(box));
    const typedLetters = Math.max(this.letters.keyed, this.letters.entered);
    const pastedLetters = this.letters.pasted;
    if (!lines) this.hasOwnBlock = false;
    else if (!this.hadBlock) this.hasOwnBlock = this.wasWrittenByUser(lines, typedLetters + pastedLetters);
    this.hadBlock = lines !== undefined;
    if (text === this.current.text) return this.current;

    if (text === '') this.beforeEmptied = this.current;
    const isRefill = this.current.text === '' && text === this.beforeEmptied.text && typedLetters === 0;
    this.current = isRefill
      ? this.beforeEmptied
      : followChange(this.current, text, { typedLetters, pastedLetters });
    this.letters = { keyed: 0, entered: 0, pasted: 0 };
    return this.current;
  }

  /** All at once, or bit by bit until the closing tag made it a block. */
  private wasWrittenByUser(blockLines: string[], freshLetters: number): boolean {
    const body = blockLines.join('\n');
    return freshLetters >= lettersOf(body).length || this.current.text.includes(body);
  }
}

function pastedBy(event: Event): string {
  if (event instanceof ClipboardEvent) {
    return event.type === 'paste' ? (event.clipboardData?.getData('text/plain') ?? '') : '';
  }
  if (event instanceof DragEvent) return event.dataTransfer?.getData('text/plain') ?? '';
  return event instanceof InputEvent && PASTING.test(event.inputType) ? textOf(event) : '';
}

/** What an event types at the caret; undefined if it may do anything else. */
function typedBy(event: Event): string | undefined {
  if (event instanceof KeyboardEvent) {
    if (isCharacterKey(event)) return event.key;
    return isModifierKey(event) || event.isComposing || event.key === 'Backspace' ? '' : undefined;
  }
  if (!(event instanceof InputEvent)) return undefined;
  if (event.inputType === 'deleteContentBackward') return '';
  return TYPING.test(event.inputType) ? textOf(event) : undefined;
}

function textOf(event: InputEvent): string {
  return event.data ?? event.dataTransfer?.getData('text/plain') ?? '';
}
