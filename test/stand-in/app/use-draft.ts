import type { Editor } from '@tiptap/core';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Attachment } from '../model';
import { switches } from './boot';
import { loadDraft, saveDraft } from './drafts';
import { createEditor, pullInput } from './editor';
import { paragraphsOf, promptText } from './prompt-text';

const LONG_INSERT = 100;

/** Takes over what was typed before hydration. The static composer then lingers as a decoy. */
function adoptStaticText(editor: Editor): void {
  const field = document.getElementById('static-composer-input') as HTMLTextAreaElement;
  if (field.value) editor.commands.setContent({ type: 'doc', content: paragraphsOf(field.value) });
  field.value = '';
  field.className = 'decoy';
  field.tabIndex = -1;
  field.ariaHidden = 'true';
}

/** The editor, and the React state that follows it. The state is what gets sent. */
export function useDraft(draftKey: string, onEnter: (event: KeyboardEvent) => void) {
  const mount = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();
  const [text, setText] = useState('');
  const [isSettling, setSettling] = useState(false);
  const [attachments, setAttachments] = useState<Attachment[]>([]);
  const enter = useEffectEvent(onEnter);
  const save = useEffectEvent((from: Editor) =>
    saveDraft(draftKey, from.isEmpty ? undefined : from.getJSON()),
  );
  const load = useEffectEvent(() => loadDraft(draftKey));

  useEffect(() => {
    if (!mount.current) return;
    let length = 0;
    const created = createEditor(mount.current, {
      onEnter: (event) => enter(event),
      onAttach: (attachment) => setAttachments((others) => [...others, attachment]),
      onChange(changed) {
        const next = promptText(changed.state.doc);
        if (switches.stateLagMs && next)
          setTimeout(() => setText(promptText(changed.state.doc)), switches.stateLagMs);
        else setText(next);
        if (switches.sendEnableMs && next.length - length > LONG_INSERT) {
          setSettling(true);
          setTimeout(() => setSettling(false), switches.sendEnableMs);
        }
        length = next.length;
        save(changed);
      },
    });
    const unmounted = new AbortController();
    pullInput(created, unmounted.signal);
    adoptStaticText(created);
    created.commands.focus('end');
    load().then((draft) => {
      if (created.isDestroyed) return;
      if (draft && created.isEmpty) created.commands.setContent(draft);
      setEditor(created);
    });
    return () => {
      unmounted.abort();
      created.destroy();
    };
  }, []);

  return { mount, editor, text, isSettling, attachments, setAttachments };
}
