import { memoriesView, profile as t } from '../../../i18n/strings';
import { cardKey } from '../../../memory/card';
import { engine } from '../../engine';
import { Button } from '../../kit/button';
import { attempt } from '../../kit/toast';
import { useLive } from '../../live';
import { changeCard } from '../../memory/actions';
import type { ProfileActions } from './actions';

export function ArchivedCards({ actions: { accountId, nameOf } }: { actions: ProfileActions }) {
  const { value: archived = [] } = useLive(() => engine.listCards({ accountId, archived: true }), []);
  if (archived.length === 0) return null;
  return (
    <details class="archived-cards">
      <summary>{t.archived({ count: archived.length })}</summary>
      <ul class="card divided">
        {archived.map(({ card, total }) => (
          <li key={cardKey(card)} class="row">
            <span class="words">{nameOf(card)}</span>
            <span class="grow muted small">{memoriesView.count({ count: total })}</span>
            <Button
              small
              aria-label={`${t.restore}: ${nameOf(card)}`}
              onClick={() => attempt(() => changeCard(accountId, card, { archived: false }, t.restored))}
            >
              {t.restore}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}
