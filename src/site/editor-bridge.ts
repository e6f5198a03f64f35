/**
 * The site's Tiptap editor is a property of its element, which only the page's own world can see. The
 * bridge runs one way, and carries only text that is about to stand in the composer anyway.
 */
const EDIT_MARK = 'claude-mem:';
/** React renders within a microtask what changes during an event of this type, and a task later otherwise. */
const EDIT_EVENT = 'change';

type EditorCommand = { prepend: string[] } | { removeNodes: number };

interface Transaction {
  insert(position: number, nodes: unknown[]): Transaction;
  delete(from: number, to: number): Transaction;
  setMeta(key: string, value: unknown): Transaction;
}

interface EditorView {
  state: {
    tr: Transaction;
    doc: { child(index: number): { nodeSize: number } };
    schema: { node(type: string, attributes: null, content?: unknown): unknown; text(text: string): unknown };
  };
  dispatch(transaction: Transaction): void;
}

/** Does nothing where the page has no such editor, so read the composer back. */
export function askEditor(composer: HTMLElement, edit: EditorCommand): void {
  // A string is the one kind of detail that crosses between worlds in every browser.
  composer.dispatchEvent(new CustomEvent(EDIT_EVENT, { detail: EDIT_MARK + JSON.stringify(edit) }));
}

/** Runs in the page's world. */
export function serveEditor(): void {
  addEventListener(
    EDIT_EVENT,
    (event) => {
      const { detail } = event as CustomEvent<unknown>;
      if (typeof detail !== 'string' || !detail.startsWith(EDIT_MARK)) return;
      event.stopImmediatePropagation();
      const view = (event.target as { editor?: { view?: EditorView } }).editor?.view;
      if (!view) return;
      const edit: EditorCommand = JSON.parse(detail.slice(EDIT_MARK.length));
      // Left out of the history, so that the user's undo never brings a block back.
      view.dispatch(
        transactionFor(view, edit).setMeta('addToHistory', false).setMeta('preventAutolink', true),
      );
    },
    true,
  );
}

function transactionFor({ state: { tr, doc, schema } }: EditorView, edit: EditorCommand): Transaction {
  if ('prepend' in edit) {
    const paragraph = (line: string) => schema.node('paragraph', null, line ? schema.text(line) : undefined);
    return tr.insert(0, edit.prepend.map(paragraph));
  }
  let end = 0;
  for (let index = 0; index < edit.removeNodes; index++) end += doc.child(index).nodeSize;
  return tr.delete(0, end);
}
