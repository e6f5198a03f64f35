import type { Passage } from '../../../chat/passage';
import { inPage as t } from '../../../i18n/strings';
import { Icon } from '../../../ui/kit/icon';
import { PrivateText } from '../../../ui/kit/private-text';
import { describeSource } from '../../../ui/past/source';
import type { PageSession } from '../../session';

interface Props {
  session: PageSession;
  passages: Passage[];
  onAdd(passage: Passage): void;
}

/** The rows of a search's results that come from past chats. */
export function FoundPassages({ session, passages, onAdd }: Props) {
  const isGoing = ({ id }: Passage) => session.offer.preview?.notes.some(({ passage }) => passage?.id === id);
  return (
    <>
      {passages.map((passage) => (
        <li key={passage.id}>
          <button
            type="button"
            class="button menu-item"
            aria-label={t.add({ text: passage.text })}
            onClick={() => onAdd(passage)}
          >
            <Icon name={isGoing(passage) ? 'check' : 'history'} />
            <span class="grow">
              <PrivateText class="clamped" text={passage.text} />
              <PrivateText class="muted small line" text={describeSource(passage)} />
            </span>
          </button>
        </li>
      ))}
    </>
  );
}
