import { type KeyboardEvent, useId, useLayoutEffect, useRef, useState } from 'react';
import type { Message } from '../model';
import { isMerged, known, knownClass, switches, testId } from './boot';
import { complete } from './complete';
import { labels } from './labels';
import { userMarkup } from './markup';
import { SentFile } from './sent-file';

const CLAMP_HEIGHT = 200;

function EditBox({ message, position, onClose }: { message: Message; position: number; onClose(): void }) {
  const [text, setText] = useState(message.text);

  function save() {
    onClose();
    complete(text, message.attachments ?? [], { kind: 'edit', keep: position });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === 'Escape') onClose();
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    save();
  }

  return (
    <div className="editing">
      <textarea
        data-stand-in="edit-box"
        aria-label={labels.edit}
        rows={8}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <button type="button" onClick={onClose}>
        {labels.cancel}
      </button>
      <button type="submit" data-stand-in="save-edit" onClick={save}>
        {labels.save}
      </button>
    </div>
  );
}

/** Long text is measured once, on mount, so whatever hides part of it later leaves "Show more" standing. */
function Bubble({ text }: { text: string }) {
  const node = useRef<HTMLDivElement>(null);
  const id = useId();
  const [isLong, setLong] = useState(false);
  const [isOpen, setOpen] = useState(false);
  useLayoutEffect(() => setLong((node.current?.scrollHeight ?? 0) > CLAMP_HEIGHT), []);
  const isClamped = isLong && !isOpen;
  const isMasked = switches.clamp === 'masked';
  const isOnMessage = switches.clamp === 'message';
  const clamp = {
    maxHeight: isClamped ? CLAMP_HEIGHT : 'none',
    overflow: 'hidden',
    maskImage: isClamped && isMasked ? 'linear-gradient(to top, transparent, black 3rem)' : 'none',
  };
  const body = isMerged() ? knownClass('cds-user-message-body') : '';
  const message = (
    <div
      ref={node}
      className={`said ${knownClass('font-user-message')}`}
      style={isOnMessage ? clamp : undefined}
      data-stand-in="user-text"
      {...testId('user-message')}
    >
      {isMerged() ? <div className="contents">{userMarkup(text)}</div> : userMarkup(text)}
    </div>
  );
  return (
    <div
      className={`bubble ${isOnMessage ? body : ''}`}
      {...(!isMerged() && known({ 'data-user-message-bubble': true }))}
    >
      <div className="clamp">
        {isOnMessage ? (
          message
        ) : (
          <div id={id} style={clamp} data-stand-in="clamp">
            <div className={body}>{message}</div>
          </div>
        )}
        {isLong && (
          <button
            type="button"
            className="quiet"
            aria-controls={isOnMessage ? undefined : id}
            onClick={() => setOpen(!isOpen)}
          >
            {isOpen ? labels.less : labels.more}
          </button>
        )}
        {isClamped && !isMasked && <div className="fade" />}
      </div>
    </div>
  );
}

export function UserMessage({ message, position }: { message: Message; position: number }) {
  const [isEditing, setEditing] = useState(false);
  const name = isMerged() && known({ 'data-cds': 'UserMessage', 'data-turn-key': message.id });
  return (
    <div className="mine" {...name}>
      <h2 className="sr-only" {...(isMerged() && { 'data-find-omitted': '' })}>
        {labels.youSaid} {message.text.slice(0, 80)}
      </h2>
      {message.attachments?.map((file) => (
        <SentFile key={file.name} file={file} />
      ))}
      {isEditing && <EditBox message={message} position={position} onClose={() => setEditing(false)} />}
      {!isEditing && message.text && <Bubble text={message.text} />}
      {!isEditing && (
        <button type="button" className="quiet action" data-stand-in="edit" onClick={() => setEditing(true)}>
          {labels.edit}
        </button>
      )}
    </div>
  );
}
