import { type ChangeEvent, useEffect, useState } from 'react';
import type { Attachment } from '../model';
import { aria, isMerged, known, switches, testId } from './boot';
import { complete, stopReply } from './complete';
import { labels } from './labels';
import { paragraphsOf } from './prompt-text';
import { useDraft } from './use-draft';

const SKILLS = ['/review', '/summarise', '/translate'];

export function Composer({ draftKey, isBusy }: { draftKey: string; isBusy: boolean }) {
  const [queued, setQueued] = useState<{ prompt: string; files: Attachment[] }>();
  const [isDictating, setDictating] = useState(false);
  const { mount, editor, text, isSettling, attachments, setAttachments } = useDraft(draftKey, onEnter);
  const skills = /^\/\w*$/.test(text) ? SKILLS.filter((skill) => skill.startsWith(text)) : [];
  const isEmpty = !text.trim() && attachments.length === 0;

  useEffect(() => {
    if (isBusy || !queued) return;
    setQueued(undefined);
    complete(queued.prompt, queued.files);
  }, [isBusy, queued]);

  function write(value: string) {
    editor
      ?.chain()
      .setContent({ type: 'doc', content: paragraphsOf(value) })
      .focus('end')
      .run();
  }

  function onEnter(event: KeyboardEvent) {
    if (skills[0]) write(`${skills[0]} `);
    else submit(event);
  }

  async function submit(event: { isTrusted: boolean }) {
    if (isEmpty || isSettling || switches.refusesSends) return;
    if (!event.isTrusted && !switches.acceptsSyntheticSend) return;
    if (isBusy && (switches.enterWhileStreaming === 'drop' || queued)) return;
    const accepted = isBusy || complete(text, attachments);
    if (isBusy) setQueued({ prompt: text, files: attachments });
    editor?.commands.clearContent();
    setAttachments([]);
    if ((await accepted) || editor?.isDestroyed) return;
    write(text);
    setAttachments(attachments);
  }

  async function attach({ target }: ChangeEvent<HTMLInputElement>) {
    const file = target.files?.[0];
    if (file) setAttachments([...attachments, { name: file.name, content: await file.text() }]);
  }

  function toggleDictation() {
    editor?.setEditable(isDictating);
    setDictating(!isDictating);
  }

  const Frame = isMerged() ? 'div' : 'fieldset';
  const frameName = isMerged() ? { 'data-cds': 'ChatComposer' } : { 'data-chat-input-container': true };
  const canQueue = switches.enterWhileStreaming === 'queue' && !isEmpty;
  const showsSend = isBusy ? canQueue : !isEmpty || switches.sendWhenEmpty === 'disabled';
  return (
    <Frame
      className="box"
      data-stand-in={editor && 'ready'}
      {...known({ ...frameName, 'data-busy': isBusy })}
    >
      {skills.length > 0 && (
        <div className="skills" role="listbox" aria-label="Skills">
          {skills.map((skill, index) => (
            <div key={skill} role="option" tabIndex={-1} aria-selected={index === 0}>
              {skill}
            </div>
          ))}
        </div>
      )}
      {attachments.map(({ name }) => (
        <div key={name} className="file" {...testId('file-thumbnail')}>
          {name}
        </div>
      ))}
      <div className="field">
        {isEmpty && switches.suggestion && <span data-prompt-suggestion-ghost>{switches.suggestion}</span>}
        <div ref={mount} />
      </div>
      <div className="tools">
        <label className="tool">
          +<input type="file" className="sr-only" aria-label={labels.attach} onChange={attach} />
        </label>
        <span className="spacer" />
        {isBusy && (
          <button
            type="button"
            className="tool"
            aria-label={labels.stop}
            onClick={stopReply}
            {...testId('chat-input-stop')}
            data-stand-in="stop"
          >
            ■
          </button>
        )}
        {showsSend && (
          <button
            type="button"
            className="tool primary"
            data-stand-in="send"
            disabled={isEmpty || isSettling}
            onClick={submit}
            {...aria({ 'aria-label': labels.send })}
            {...(switches.sendHasTestId && !isBusy && testId('chat-input-send'))}
          >
            ↑
          </button>
        )}
        <button
          type="button"
          className="tool"
          aria-label={labels.dictate}
          aria-pressed={isDictating}
          onClick={toggleDictation}
          data-stand-in="dictate"
        >
          ◉
        </button>
      </div>
    </Frame>
  );
}
