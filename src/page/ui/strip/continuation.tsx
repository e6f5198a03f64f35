import { useState } from 'preact/hooks';
import { inPage as t } from '../../../i18n/strings';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { Button } from '../kit/button';
import { Words } from '../kit/words';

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
      <Words class="grow clamped" text={t.lastTime({ title: title.replace(/[.。!！]+$/, '') })} />
      <Button look="accent" label={t.continue} onClick={() => attempt(accept)} />
      <Button label={t.noThanks} onClick={() => setAnswered(true)} />
    </div>
  );
}
