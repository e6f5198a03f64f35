import { useState } from 'preact/hooks';
import { inPage as t } from '../../../i18n/strings';
import { site } from '../../../site';
import { Button } from '../../../ui/kit/button';
import { PrivateText } from '../../../ui/kit/private-text';
import { useAnswer } from '../../../ui/kit/use-answer';
import type { InTab } from '../context';
import { feed } from '../feed/feed';
import { FramedField } from '../framed-field';
import { Panel } from './panel';

interface Props extends InTab {
  onClose(): void;
}

function SummaryForm(props: {
  draft: string;
  action: string;
  onDone(summary: string): void;
  onClose(): void;
}) {
  const [summary, setSummary] = useState(props.draft);
  const isEmpty = !summary.trim();
  const done = () => !isEmpty && props.onDone(summary);
  return (
    <>
      <FramedField
        label={t.summary}
        size="page"
        value={summary}
        onInput={setSummary}
        keys={{ 'Mod+Enter': done, Escape: props.onClose }}
      />
      <div class="row end">
        <Button onClick={props.onClose}>{t.cancel}</Button>
        <Button look="primary" disabled={isEmpty} onClick={done}>
          {props.action}
        </Button>
      </div>
    </>
  );
}

/** Drafts a summary of this chat, and takes it to a new one in the same project. */
export function Handoff({ session, tab, chatId, onClose }: Props & { chatId: string }) {
  const { value: draft, error } = useAnswer(
    () => session.engine.api.draftHandoff({ ...tab, chatId }),
    [chatId],
  );

  function start(summary: string) {
    session.handoff.set({ from: { ...tab, chatId }, drafted: draft ?? '', summary });
    onClose();
    if (!site.place.openNewChat(tab.projectId))
      feed.post({ id: 'handoff', lead: t.openChatYourself, stays: true });
  }

  return (
    <Panel title={t.handoff} onClose={onClose}>
      <PrivateText
        class={error ? 'warning' : 'muted'}
        text={error ?? (draft === '' ? t.handoffEmpty : t.handoffHint)}
      />
      {draft === undefined ? (
        !error && <PrivateText class="muted" text={t.loading} />
      ) : (
        <SummaryForm draft={draft} action={t.startChat} onDone={start} onClose={onClose} />
      )}
    </Panel>
  );
}

/** Changes the summary that waits in the strip. */
export function EditHandoff({ session, onClose }: Props) {
  function save(summary: string) {
    session.handoff.edit(summary);
    onClose();
  }
  return (
    <Panel title={t.summary} onClose={onClose}>
      <SummaryForm draft={session.offer.summary ?? ''} action={t.save} onDone={save} onClose={onClose} />
    </Panel>
  );
}
