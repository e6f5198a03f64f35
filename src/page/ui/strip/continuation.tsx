import { useEffect, useState } from 'preact/hooks';
import type { InTab } from '../context';
import { attempt } from '../feed/feed';
import { Button } from '../kit/button';
import { Words } from '../kit/words';
import { t } from '../strings';

/** Offers to carry on an earlier task. An offer that was answered, or passed over by a send, isn't made again. */
export function Continuation({ session, tab }: InTab) {
  const [settled, setSettled] = useState<string[]>([]);
  const [offered, setOffered] = useState<string>();
  const offer = session.preview?.continuation;
  const isShown = offer && !tab.chatId && !session.choices.handoff && !settled.includes(offer.chatId);

  useEffect(() => {
    if (isShown) setOffered(offer.chatId);
    else if (offered && tab.chatId && !settled.includes(offered)) setSettled([...settled, offered]);
  });

  if (!isShown) return null;
  const { chatId, title } = offer;
  const settle = () => setSettled([...settled, chatId]);
  async function accept() {
    session.setHandoff(await session.engine.api.draftHandoff({ ...tab, chatId }));
    settle();
  }
  return (
    <div class="card row news">
      <Words class="grow clamped" text={t.lastTime(title.replace(/[.。!！]+$/, ''))} />
      <Button look="accent" label={t.continue} onClick={() => attempt(accept)} />
      <Button label={t.noThanks} onClick={settle} />
    </div>
  );
}
