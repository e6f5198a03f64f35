import { runCommand } from './command';
import { askEditor } from './editor-bridge';

/** A way to change the top of the composer. Any of them may silently fail on the site of the day. */
export interface EditMethod {
  prepend(composer: HTMLElement, lines: string[]): void;
  /** `range` starts at the top of the composer. */
  remove(composer: HTMLElement, range: Range): void;
}

const throughEditor: EditMethod = {
  prepend(composer, lines) {
    // Or its redraw would undo a move of the caret that it hasn't yet heard of.
    flushEditor();
    askEditor(composer, { prepend: lines });
  },
  remove(composer, range) {
    if (range.endContainer === composer) askEditor(composer, { removeNodes: range.endOffset });
  },
};

/** The editor watches its own nodes, and takes in a change to them within a microtask. */
const throughNodes: EditMethod = {
  prepend(composer, lines) {
    composer.prepend(...lines.map(paragraphOf));
    announceInput(composer);
  },
  remove(composer, range) {
    range.deleteContents();
    announceInput(composer);
  },
};

const throughCommands: EditMethod = {
  prepend(composer, lines) {
    // The text would land inside a leading list or code block.
    if (composer.firstElementChild?.tagName !== 'P') return;
    const start = new Range();
    start.setStart(composer.firstElementChild, 0);
    keepingCaret(composer, start, () => {
      // Line by line, since Firefox drops the newlines in inserted text.
      for (const line of lines) {
        if (line) runCommand('insertText', line);
        runCommand('insertParagraph');
      }
    });
  },
  remove(composer, range) {
    const upToDraft = range.cloneRange();
    const next = range.endContainer === composer ? composer.childNodes[range.endOffset] : undefined;
    if (next) upToDraft.setEnd(next, 0);
    keepingCaret(composer, upToDraft, () => runCommand('delete'));
  },
};

/** The fastest first. */
export const EDIT_METHODS: readonly EditMethod[] = [throughEditor, throughNodes, throughCommands];

function paragraphOf(line: string): HTMLElement {
  const paragraph = document.createElement('p');
  paragraph.append(line || document.createElement('br'));
  return paragraph;
}

/** Makes the editor read its nodes and the caret now, within an event that React treats as urgent. */
function flushEditor(): void {
  document.dispatchEvent(new Event('selectionchange'));
}

export function announceInput(composer: HTMLElement): void {
  flushEditor();
  composer.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

/** Commands act at the selection. The caret's distance from the end is the same before and after. */
function keepingCaret(composer: HTMLElement, at: Range, command: () => void): void {
  const selection = getSelection();
  if (!selection) return;
  const caret =
    selection.focusNode && composer.contains(selection.focusNode)
      ? caretFromEnd(composer, selection)
      : undefined;
  composer.focus({ preventScroll: true });
  selection.removeAllRanges();
  selection.addRange(at);
  command();
  restoreCaret(composer, selection, caret ?? { blocks: 0, characters: 0 });
}

interface CaretFromEnd {
  /** Top-level nodes after the caret's own. */
  blocks: number;
  /** Characters after the caret within that node. */
  characters: number;
}

function caretFromEnd(
  composer: HTMLElement,
  { focusNode, focusOffset }: Selection,
): CaretFromEnd | undefined {
  const blocks = [...composer.childNodes].reverse();
  const block = blocks.find((node) => node.contains(focusNode));
  if (!block || !focusNode) return undefined;
  const rest = new Range();
  rest.selectNodeContents(block);
  rest.setStart(focusNode, focusOffset);
  return { blocks: blocks.indexOf(block), characters: rest.toString().length };
}

function restoreCaret(composer: HTMLElement, selection: Selection, caret: CaretFromEnd): void {
  const block = [...composer.childNodes].at(-1 - caret.blocks) ?? composer;
  let offset = (block.textContent?.length ?? 0) - caret.characters;
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text instanceof Text; text = texts.nextNode()) {
    if (offset <= text.length) {
      selection.collapse(text, Math.max(0, offset));
      return;
    }
    offset -= text.length;
  }
  selection.collapse(block, 0);
}
