import { splitBlock } from '../../block/block';
import { readNote } from '../../block/line';
import type { SentNote } from '../../chat/turn';
import { countTokens } from '../../lang/text';
import type { EngineClient } from '../../protocol/client';
import type { PageApi, Tab } from '../../protocol/page';
import { site } from '../../site';
import { Authorship } from '../authorship';
import { NO_BLOCK } from '../outgoing';
import { NO_TEXT } from '../provenance';
import type { TabWatcher } from '../tab-watcher';
import { onUserInput } from '../user-input';
import type { Capture } from './capture';

interface MessageEdit {
  original: string;
  authorship: Authorship;
  /** The notes of the block that the message first went with. */
  sent: SentNote[];
}

/** Captures edits of sent messages. Their box holds any block already, and is never written to. */
export function watchEdits(engine: EngineClient<PageApi>, watcher: TabWatcher, capture: Capture): void {
  const edits = new WeakMap<HTMLTextAreaElement, MessageEdit>();

  function begin(box: HTMLTextAreaElement, tab: Tab): MessageEdit {
    const { lines = [], text } = splitBlock(box.value);
    const edit: MessageEdit = {
      original: text,
      // The engine knows which of the old words were pasted.
      authorship: new Authorship({ ...NO_TEXT, text }),
      sent: [],
    };
    edits.set(box, edit);
    void identifyNotes(engine, tab, lines).then((sent) => {
      edit.sent = sent;
    });
    return edit;
  }

  function expect(box: HTMLTextAreaElement, { original, authorship, sent }: MessageEdit, tab: Tab): void {
    const written = authorship.read(box);
    if (written.text === original) return;
    const block = box.value.slice(0, box.value.length - written.text.length);
    const kept = sent.filter(({ noteId }) => block.includes(`[${noteId}`));
    const outgoing = { ...NO_BLOCK, sent: kept, blockTokens: countTokens(block) };
    capture.expect({
      tab,
      written,
      outgoing,
      dropped: [],
      source: 'edit',
      editOf: original,
      turn: site.transcript.turnOfEditBox(box),
    });
  }

  onUserInput(['keydown', 'beforeinput', 'paste', 'drop', 'cut', 'pointerdown', 'click'], (event) => {
    const box =
      watcher.mayRead && event.target instanceof Element
        ? site.transcript.editBoxAt(event.target)
        : undefined;
    if (!box) return;
    const isInBox = event.target === box;
    const maySend = isInBox
      ? event instanceof KeyboardEvent && site.input.isSendKey(event)
      : event.type === 'click';
    if (maySend) watcher.look();
    const { tab } = watcher;
    if (!tab?.chatId) return;
    const edit = edits.get(box) ?? begin(box, tab);
    if (isInBox) edit.authorship.noteInput(event, box);
    if (maySend) expect(box, edit, tab);
  });
}

async function identifyNotes(engine: EngineClient<PageApi>, tab: Tab, lines: string[]): Promise<SentNote[]> {
  const notes = lines.flatMap((line) => readNote(line) ?? []);
  if (notes.length === 0) return [];
  const cards = await engine.api.explainNotes({ ...tab, notes }).catch(() => []);
  return notes.map(({ noteId }, index) => ({ noteId, kind: 'memory', memoryId: cards[index]?.id }));
}
