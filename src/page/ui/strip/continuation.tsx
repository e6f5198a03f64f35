import { useState } from 'preact/hooks';
import { inPage as t } from '../../../i18n/strings';
import { Button } from '../../../ui/kit/button';
import { PrivateText } from '../../../ui/kit/private-text';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';

/** Offers to carry on an earlier task. It is mounted anew for each new chat, and takes one answer. */
export function Continuation({ session, tab }: InTab) {
  const [isAnswered, setAnswered] = useState(false);
  const offer = session.offer.preview?.continuation;
  if (!offer || isAnswered || session.offer.summary || session.choices.droppedAll) return null;

  const { chatId, title } = offer;
  async function accept() {
    const from = { ...tab, chatId };
    const drafted = await session.engine.api.draftHandoff(from);
    session.handoff.set({ from, drafted, summary: drafted });
    setAnswered(true);
  }
  return (
    <div class="card row news">
      <PrivateText class="grow clamped" text={t.lastTime({ title: title.replace(/[.。!！]+$/, '') })} />
      <Button look="accent" onClick={() => attempt(accept)}>
        {t.continue}
      </Button>
      <Button onClick={() => setAnswered(true)}>{t.noThanks}</Button>
    </div>
  );
}
