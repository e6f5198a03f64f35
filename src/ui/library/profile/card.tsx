import { useId, useState } from 'preact/hooks';
import type { ProfileCard } from '../../../core/profile';
import { memory as memoryStrings, profile as t } from '../../../i18n/strings';
import { type CardRef, cardKey } from '../../../memory/card';
import type { CardPatch } from '../../../protocol/profile';
import { formatList } from '../../format';
import { Button, IconButton } from '../../kit/button';
import { Icon } from '../../kit/icon';
import { TextForm } from '../../kit/text-form';
import { attempt } from '../../kit/toast';
import { changeCard, renameCard } from '../../memory/actions';
import type { ProfileActions } from './actions';
import { useDropTarget } from './drag';
import { AddForm, Lines } from './lines';

export const cardSelector = (card: CardRef): string => `[data-card="${CSS.escape(cardKey(card))}"]`;

/** A project's name is the site's to change. */
function Options({ actions, of, onRename }: { actions: ProfileActions; of: ProfileCard; onRename(): void }) {
  const { card, askFirst, aliases = [] } = of;
  const change = (patch: CardPatch, message: string) =>
    attempt(() => changeCard(actions.accountId, card, patch, message));
  return (
    <div class="row options">
      {card.kind === 'subject' && (
        <Button small onClick={onRename}>
          {t.rename}
        </Button>
      )}
      <Button small onClick={() => actions.pickFor({ from: card })}>
        {t.merge}
      </Button>
      <Button
        small
        aria-pressed={askFirst}
        onClick={() => change({ askFirst: !askFirst }, askFirst ? t.nowOpen : t.nowAskFirst)}
      >
        {memoryStrings.askFirst}
      </Button>
      <Button small onClick={() => change({ archived: true }, t.nowArchived)}>
        {t.archive}
      </Button>
      {aliases.map((name) => (
        <Button
          key={name}
          small
          icon="close"
          onClick={() => change({ aliases: aliases.filter((other) => other !== name) }, memoryStrings.saved)}
        >
          {t.dropAlias({ name })}
        </Button>
      ))}
    </div>
  );
}

/** A person, a client or a project. */
export function Card({ actions, of }: { actions: ProfileActions; of: ProfileCard }) {
  const [doing, setDoing] = useState<'options' | 'renaming' | 'adding'>();
  const titleId = useId();
  const { card, askFirst, aliases = [] } = of;
  const name = actions.nameOf(card);
  const stop = () => setDoing(undefined);

  async function rename(newName: string): Promise<void> {
    const id = await renameCard(actions.accountId, card, newName);
    stop();
    actions.focusSoon(`${cardSelector({ kind: 'subject', id })} [aria-expanded]`);
  }

  const remark =
    card.kind === 'project' ? t.project : aliases.length > 0 && t.aliases({ names: formatList(aliases) });
  return (
    <article class="card subject" aria-labelledby={titleId} {...useDropTarget(actions, card)}>
      <div class="head">
        <span class="monogram" aria-hidden="true" data-kind={card.kind}>
          {card.kind === 'project' ? <Icon name="folder" /> : [...name][0]?.toUpperCase()}
        </span>
        <div class="grow">
          <h3 id={titleId}>{name}</h3>
          {(remark || askFirst) && (
            <p class="muted small">
              {askFirst && (
                <span class="locked">
                  <Icon name="lock" />
                  {memoryStrings.askFirst}
                </span>
              )}
              {remark}
            </p>
          )}
        </div>
        <IconButton icon="plus" label={t.addTo({ name })} onClick={() => setDoing('adding')} />
        <IconButton
          icon="more"
          label={t.options({ name })}
          aria-expanded={doing === 'options'}
          onClick={() => setDoing(doing === 'options' ? undefined : 'options')}
        />
      </div>
      {doing === 'options' && <Options actions={actions} of={of} onRename={() => setDoing('renaming')} />}
      {doing === 'renaming' && <TextForm label={t.cardName} initial={name} onSave={rename} onClose={stop} />}
      <Lines actions={actions} of={of} />
      {doing === 'adding' && <AddForm actions={actions} card={card} onClose={stop} />}
    </article>
  );
}
