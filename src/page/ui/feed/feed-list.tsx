import { useEffect, useRef, useState } from 'preact/hooks';
import { memory as memoryStrings, inPage as t } from '../../../i18n/strings';
import { Icon } from '../../../ui/kit/icon';
import { Button } from '../kit/button';
import { Field } from '../kit/field';
import { focusComposer } from '../kit/focus';
import { useUpdates } from '../kit/use-updates';
import { Words } from '../kit/words';
import { type Action, attempt, type Entry, feed } from './feed';

const SHOWN_MS = 12_000;

function Editor({ text, onSave, onClose }: { text: string; onSave(text: string): unknown; onClose(): void }) {
  const [edited, setEdited] = useState(text);
  async function save() {
    if (await attempt(() => onSave(edited))) onClose();
  }
  return (
    <div class="editor">
      <Field
        label={t.memoryText}
        size="note"
        value={edited}
        onInput={setEdited}
        keys={{ Enter: save, Escape: onClose }}
      />
      <div class="row end">
        <Button label={t.cancel} onClick={onClose} />
        <Button look="primary" label={t.save} onClick={save} />
      </div>
    </div>
  );
}

/** An entry's time runs only while the user can see it and is not using it. */
function useExpiry(entry: Entry, isEditing: boolean) {
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (entry.stays || isEditing) return;
    const timer = setInterval(() => {
      if (!document.hidden && !row.current?.parentElement?.matches(':hover, :focus-within'))
        feed.remove(entry);
    }, SHOWN_MS);
    return () => clearInterval(timer);
  }, [entry, isEditing]);
  return row;
}

/** An old value gets one line at most, and a new one all that it needs. */
function Headline({ entry: { lead, before, text } }: { entry: Entry }) {
  if (!before) {
    return (
      <div class="clamped" title={text}>
        <Words class={text ? 'lead' : ''} text={lead} />
        {text && <Words text={` ${text}`} />}
      </div>
    );
  }
  return (
    <div class="row wrap change">
      <div class="line" title={before}>
        <Words class="lead" text={lead} />
        <Words class="muted" text={` ${before}`} />
      </div>
      <Words text={` → ${text}`} />
    </div>
  );
}

function FeedRow({ entry }: { entry: Entry }) {
  const [isEditing, setEditing] = useState(false);
  const [isBusy, setBusy] = useState(false);
  const row = useExpiry(entry, isEditing);
  const { text, remark, context, question, isWarning, actions = [], onEdit } = entry;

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
    <Button key={action.label} look="accent" label={action.label} onClick={() => act(action)} />
  );

  if (isEditing && onEdit) return <Editor text={text ?? ''} onSave={onEdit} onClose={stopEditing} />;
  return (
    <div ref={row}>
      <div class={isWarning ? 'row news warning' : 'row news'}>
        {isWarning && <Icon name="warning" />}
        <div class="grow">
          <Headline entry={entry} />
          {context && <Words class="muted small clamped" text={memoryStrings.context({ text: context })} />}
          {remark && <Words class="muted small detail" text={remark} />}
        </div>
        <div class="row">
          {onEdit && <Button look="accent" label={t.edit} onClick={() => setEditing(true)} />}
          {actions.map(buttonOf)}
          <Button look="icon" icon="close" label={t.dismiss} onClick={() => feed.remove(entry)} />
        </div>
      </div>
      {question && (
        <div class="row news question">
          <Words class="grow" text={question.text} />
          <div class="row">{question.answers.map(buttonOf)}</div>
        </div>
      )}
    </div>
  );
}

export function FeedList() {
  useUpdates(feed);
  return (
    <div class="card feed" role="status" aria-atomic="false">
      {feed.entries().map((entry) => (
        <FeedRow key={entry.id} entry={entry} />
      ))}
    </div>
  );
}
