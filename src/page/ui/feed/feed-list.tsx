import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { memory as memoryStrings, strip, inPage as t } from '../../../i18n/strings';
import { Button, IconButton } from '../../../ui/kit/button';
import { Icon } from '../../../ui/kit/icon';
import { PrivateText } from '../../../ui/kit/private-text';
import { useUpdates } from '../../../ui/kit/use-updates';
import { focusComposer } from '../focus';
import { FramedField } from '../framed-field';
import { type Action, attempt, type Entry, feed } from './feed';

const SHOWN_MS = 12_000;

function Editor({ text, onSave, onClose }: { text: string; onSave(text: string): unknown; onClose(): void }) {
  const [edited, setEdited] = useState(text);
  async function save() {
    if (await attempt(() => onSave(edited))) onClose();
  }
  return (
    <div class="editor">
      <FramedField
        label={t.memoryText}
        size="note"
        value={edited}
        onInput={setEdited}
        keys={{ Enter: save, Escape: onClose }}
      />
      <div class="row end">
        <Button onClick={onClose}>{t.cancel}</Button>
        <Button look="primary" onClick={save}>
          {t.save}
        </Button>
      </div>
    </div>
  );
}

/** An entry's time runs only while the user can see it and is not using it. */
function useExpiry(entry: Entry, isHeld: boolean) {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (entry.stays || isHeld) return;
    const timer = setInterval(() => {
      if (!document.hidden && !row.current?.parentElement?.matches(':hover, :focus-within'))
        feed.remove(entry);
    }, SHOWN_MS);
    return () => clearInterval(timer);
  }, [entry, isHeld]);
  return row;
}

/** An old value gets one line at most, and a new one all that it needs. */
function Headline({ entry: { lead, before, text } }: { entry: Entry }) {
  if (!before) {
    return (
      <div class="clamped" title={text}>
        <PrivateText class={text ? 'lead' : ''} text={lead} />
        {text && <PrivateText text={` ${text}`} />}
      </div>
    );
  }
  return (
    <div class="row wrap change">
      <div class="line" title={before}>
        <PrivateText class="lead" text={lead} />
        <PrivateText class="muted" text={` ${before}`} />
      </div>
      <PrivateText text={` → ${text}`} />
    </div>
  );
}

function FeedRow({ entry, isPart = false }: { entry: Entry; isPart?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const [isEditing, setEditing] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const row = useExpiry(entry, isEditing || isPart);
  const parts = feed.entries().filter(({ id }) => entry.parts?.includes(id));
  const { text, remark, context, about, question, isWarning, actions = [], onEdit } = entry;

  async function act({ run }: Action) {
    if (isBusy) return;
    setBusy(true);
    if (await attempt(run)) feed.remove(entry);
    setBusy(false);
  }

  function stopEditing() {
    focusComposer();
    setEditing(false);
  }

  const buttonOf = (action: Action) => (
    <Button key={action.label} look="accent" onClick={() => act(action)}>
      {action.label}
    </Button>
  );

  if (isEditing && onEdit) return <Editor text={text ?? ''} onSave={onEdit} onClose={stopEditing} />;
  return (
    <div ref={row}>
      <div class={isWarning ? 'row news warning' : 'row news'}>
        {isWarning && <Icon name="warning" />}
        <div class="grow">
          <Headline entry={entry} />
          {context && (
            <PrivateText class="muted small clamped" text={memoryStrings.context({ text: context })} />
          )}
          {about && <PrivateText class="muted small line" text={strip.asides.about({ text: about })} />}
          {remark && <PrivateText class="muted small detail" text={remark} />}
        </div>
        <div class="row">
          {onEdit && (
            <Button look="accent" onClick={() => setEditing(true)}>
              {t.edit}
            </Button>
          )}
          {parts.length > 0 && (
            <Button look="accent" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {isOpen ? t.hideEach : t.showEach}
            </Button>
          )}
          {actions.map(buttonOf)}
          <IconButton icon="close" label={t.dismiss} onClick={() => feed.remove(entry)} />
        </div>
      </div>
      {question && (
        <div class="row news question">
          <PrivateText class="grow" text={question.text} />
          <div class="row">{question.answers.map(buttonOf)}</div>
        </div>
      )}
      {isOpen && (
        <div class="parts">
          {parts.map((part) => (
            <FeedRow key={part.id} entry={part} isPart />
          ))}
        </div>
      )}
    </div>
  );
}

export function FeedList() {
  useUpdates(feed);
  const summedUp = feed.entries().flatMap(({ parts = [] }) => parts);
  const list = useRef<HTMLDivElement>(null);
  const newestId = feed.entries().at(-1)?.id;
  // The newest entry may ask something, so it is the older ones that leave the view.
  useLayoutEffect(() => {
    if (newestId && !list.current?.matches(':hover, :focus-within'))
      list.current?.scrollTo(0, list.current.scrollHeight);
  }, [newestId]);
  return (
    <div ref={list} class="card feed" role="status" aria-atomic="false">
      {feed
        .entries()
        .filter(({ id }) => !summedUp.includes(id))
        .map((entry) => (
          <FeedRow key={entry.id} entry={entry} />
        ))}
    </div>
  );
}
