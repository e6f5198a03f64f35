import { Editor } from '@tiptap/core';
import { Placeholder } from '@tiptap/extensions';
import { Fragment, Slice } from '@tiptap/pm/model';
import StarterKit from '@tiptap/starter-kit';
import type { Attachment } from '../model';
import { aria, switches, testId } from './boot';
import { labels } from './labels';
import { paragraphsOf } from './prompt-text';

const NARROW_WINDOW = 520;
const IME_KEY_CODE = 229;

interface EditorHandlers {
  onChange(editor: Editor): void;
  onEnter(event: KeyboardEvent): void;
  onAttach(attachment: Attachment): void;
}

function breakLine({ commands }: Editor): boolean {
  return commands.first([
    (props) => props.commands.newlineInCode(),
    (props) => props.commands.splitListItem('listItem'),
    (props) => props.commands.liftEmptyBlock(),
    (props) => props.commands.splitBlock(),
  ]);
}

function pasteText(editor: Editor, text: string): void {
  const { state, view, schema } = editor;
  const lines = new Slice(Fragment.fromJSON(schema, paragraphsOf(text)), 1, 1);
  view.dispatch(editor.isActive('codeBlock') ? state.tr.insertText(text) : state.tr.replaceSelection(lines));
}

/** Undoes paragraphs that a script put into the element, before the editor reads them. */
function undoDomWrites(editor: Editor): void {
  const { dom } = editor.view;
  const { domObserver } = editor.view as unknown as { domObserver: { flush(): void } };
  const flush = domObserver.flush.bind(domObserver);
  let isInput = false;
  dom.addEventListener(
    'input',
    (event) => {
      isInput = event.isTrusted;
      setTimeout(() => {
        isInput = false;
      });
    },
    true,
  );
  domObserver.flush = () => {
    const foreign = [...dom.children].filter((child) => !('pmViewDesc' in child));
    if (!isInput) for (const child of foreign) child.remove();
    flush();
  };
}

export function createEditor(element: HTMLElement, handlers: EditorHandlers): Editor {
  const editor: Editor = new Editor({
    element,
    extensions: [
      StarterKit.configure({
        bold: false,
        italic: false,
        strike: false,
        underline: false,
        heading: false,
        horizontalRule: false,
        link: false,
        trailingNode: false,
      }),
      Placeholder.configure({ placeholder: switches.suggestion ? '' : labels.placeholder }),
    ],
    onUpdate: () => handlers.onChange(editor),
    editorProps: {
      attributes: {
        ...testId('chat-input'),
        ...aria({ role: 'textbox', 'aria-multiline': 'true', 'aria-label': labels.prompt }),
        'data-stand-in': 'composer',
      },
      handleKeyDown(_view, event) {
        if (event.key !== 'Enter' || event.isComposing || event.keyCode === IME_KEY_CODE) return false;
        if (event.shiftKey || innerWidth < NARROW_WINDOW) return breakLine(editor);
        handlers.onEnter(event);
        return true;
      },
      handlePaste(_view, event) {
        const text = event.clipboardData?.getData('text/plain') ?? '';
        if (text.length >= switches.attachPasteAt) handlers.onAttach({ name: 'Pasted text', content: text });
        else pasteText(editor, text);
        return true;
      },
    },
  });
  if (!switches.editorProperty) Reflect.deleteProperty(editor.view.dom, 'editor');
  if (!switches.acceptsDomWrites) undoDomWrites(editor);
  return editor;
}

const isField = (target: EventTarget | null) =>
  target instanceof HTMLElement && (target.isContentEditable || target.matches('input, textarea'));

/** Keys and pastes anywhere on the page go to the composer. A field in a shadow root looks like "anywhere". */
export function pullInput(editor: Editor, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const onKey = (event: KeyboardEvent) => {
    if (event.key.length === 1 && !event.ctrlKey && !event.metaKey && !isField(event.target))
      editor.view.focus();
  };
  const onPaste = (event: ClipboardEvent) => {
    if (isField(event.target)) return;
    event.preventDefault();
    editor.view.focus();
    pasteText(editor, event.clipboardData?.getData('text/plain') ?? '');
  };
  document.addEventListener('keydown', onKey, options);
  document.addEventListener('paste', onPaste, options);
}
