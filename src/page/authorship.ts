import { splitBlock } from '../block/block';
import { readText } from '../site/text';
import { type Authored, followChange, lettersOf, NO_TEXT } from './provenance';
import { isCharacterKey } from './user-input';

const TYPING = /^insert(?:Text|CompositionText|FromComposition|ReplacementText)$/;
const MODIFIER_KEY = /^(?:Shift|Control|Alt|AltGraph|Meta|CapsLock)$/;

export const isModifierKey = (event: KeyboardEvent): boolean => MODIFIER_KEY.test(event.key);

/** Keeps track of which parts of one box's text the user typed. A keystroke costs only a count. */
export class Authorship {
  /** As last read, without any leading block. */
  current: Authored;
  /** The box begins with a block that the user pasted, which is theirs to send. */
  hasOwnBlock = false;

  /** The site empties the box and refills it when it hydrates, and when it rejects a send. */
  private beforeEmptied = NO_TEXT;
  /** The editor takes some keys before they become input, and some input has no key. */
  private typed = { byKey: 0, byInput: 0 };
  private isPasting = false;
  private hadBlock = false;

  constructor(initial = NO_TEXT) {
    this.current = initial;
  }

  /** Takes each real input event in the box, before it has had its effect. */
  noteInput(event: Event, box: HTMLElement): void {
    const typed = typedBy(event);
    const isStartOfText = this.current.text === '' && this.typed.byKey + this.typed.byInput === 0;
    // One edit is told from the next by reading between them.
    if (typed === undefined || this.isPasting || isStartOfText) this.read(box);
    if (event instanceof KeyboardEvent) this.typed.byKey += lettersOf(typed ?? '').length;
    else this.typed.byInput += lettersOf(typed ?? '').length;
    this.isPasting = isPaste(event);
  }

  /** For typing that was held back, and is put in by us. */
  credit(text: string): void {
    this.typed.byInput += lettersOf(text).length;
  }

  read(box: HTMLElement): Authored {
    const { lines, text } = splitBlock(readText(box));
    const typedLetters = Math.max(this.typed.byKey, this.typed.byInput);
    if (!lines) this.hasOwnBlock = false;
    else if (!this.hadBlock)
      this.hasOwnBlock = this.isPasting || this.current.text.includes(lines.join('\n'));
    this.hadBlock = lines !== undefined;
    if (text === this.current.text) return this.current;

    if (text === '') this.beforeEmptied = this.current;
    const isRefill = this.current.text === '' && text === this.beforeEmptied.text && typedLetters === 0;
    this.current = isRefill ? this.beforeEmptied : followChange(this.current, text, typedLetters);
    this.typed = { byKey: 0, byInput: 0 };
    this.isPasting = false;
    return this.current;
  }
}

function isPaste(event: Event): boolean {
  if (event instanceof InputEvent) return /^insertFrom(?:Paste|Drop)/.test(event.inputType);
  return event.type === 'paste' || event.type === 'drop';
}

/** What an event types at the caret; undefined if it may do anything else. */
function typedBy(event: Event): string | undefined {
  if (event instanceof KeyboardEvent) {
    if (isCharacterKey(event)) return event.key;
    return isModifierKey(event) || event.isComposing || event.key === 'Backspace' ? '' : undefined;
  }
  if (!(event instanceof InputEvent)) return undefined;
  if (event.inputType === 'deleteContentBackward') return '';
  return TYPING.test(event.inputType)
    ? (event.data ?? event.dataTransfer?.getData('text/plain') ?? '')
    : undefined;
}
