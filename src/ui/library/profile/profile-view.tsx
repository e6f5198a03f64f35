import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { memoriesView, memory as memoryStrings, profile as t } from '../../../i18n/strings';
import { type CardRef, cardKey } from '../../../memory/card';
import type { Overview } from '../../../protocol/library';
import type { ProfileRequest } from '../../../protocol/profile';
import { useSettledText } from '../../debounce';
import { engine } from '../../engine';
import { Button } from '../../kit/button';
import { Empty } from '../../kit/empty';
import { Unanswered } from '../../kit/loading';
import { ErrorNotice } from '../../kit/notice';
import { SearchBox } from '../../kit/search-box';
import { attempt } from '../../kit/toast';
import { useLive } from '../../live';
import { change, changeCard } from '../../memory/actions';
import { cardName } from '../../memory/card-name';
import { Detail } from '../memories/detail';
import { AboutMe } from './about-me';
import type { Picking, ProfileActions } from './actions';
import { ArchivedCards } from './archived-cards';
import { Card, cardSelector } from './card';
import { CardPicker } from './card-picker';
import { CopyProfile } from './copy-profile';
import { lineSelector } from './lines';
import './profile.css';

/** How many cards show at first, and come with each click. */
const CARDS_A_PAGE = 18;
const LINES_A_PAGE = 40;
/** Fewer are taken in at a glance. */
const SEARCH_FROM = 7;
const FEW_CARDS = 4;

/** A change moves things, and the focus follows them once they are there, unless the user has gone on. */
function useFocusSoon(): ProfileActions['focusSoon'] {
  const [wanted, setWanted] = useState<{ selector: string }>();
  const served = useRef(wanted);
  useLayoutEffect(() => {
    const target =
      wanted !== served.current && wanted && document.querySelector<HTMLElement>(wanted.selector);
    if (!target) return;
    served.current = wanted;
    if (!document.activeElement?.matches('input, textarea')) target.focus();
  });
  return (selector) => setWanted({ selector });
}

export function ProfileView({ accountId, overview }: { accountId: string; overview: Overview }) {
  const [typed, setTyped] = useState('');
  const [cardLimit, setCardLimit] = useState(CARDS_A_PAGE);
  const [lineLimits, setLineLimits] = useState<ProfileRequest['lineLimits']>({});
  const [openId, setOpenId] = useState<string>();
  const [picking, setPicking] = useState<Picking>();
  const focusSoon = useFocusSoon();
  const request = { accountId, query: useSettledText(typed), cardLimit, lineLimits };
  const { value: profile, error } = useLive(() => engine.profile(request), [request]);
  if (!profile) return <Unanswered error={error} />;

  const { projectNames } = overview.accounts.find(({ id }) => id === accountId) ?? {};
  const limitLines = (card: CardRef, next: (limit?: number) => number | undefined) =>
    setLineLimits((limits) => ({ ...limits, [cardKey(card)]: next(limits[cardKey(card)]) }));
  const actions: ProfileActions = {
    accountId,
    openId,
    focusSoon,
    open: setOpenId,
    pickFor: setPicking,
    nameOf: (card) => cardName(card, projectNames?.[card.id]),
    isExpanded: (card) => lineLimits[cardKey(card)] !== undefined,
    showMore: (card) => limitLines(card, (limit = 0) => limit + LINES_A_PAGE),
    showFewer: (card) => limitLines(card, () => undefined),
    expand: (card) => limitLines(card, (limit = LINES_A_PAGE) => limit),
    async move(id, to) {
      const message = t.moved({ name: actions.nameOf(to), kind: to.kind });
      if (!(await change(accountId, { ids: [id] }, { moveTo: to }, message))) return;
      actions.expand(to);
      focusSoon(`${cardSelector(to)} ${lineSelector(id)}`);
    },
  };

  async function settle({ from, line }: Picking, to: CardRef | undefined): Promise<void> {
    setPicking(undefined);
    if (!to) return;
    if (line) return actions.move(line.id, to);
    if (await attempt(() => changeCard(accountId, from, { name: to.id }, t.merged({ name: to.id }))))
      focusSoon(`${cardSelector(to)} [aria-expanded]`);
  }

  function closeDetail(): void {
    focusSoon(lineSelector(openId ?? ''));
    setOpenId(undefined);
  }

  const { sections, cards, matchingCards, allCards } = profile;
  const isEmpty = sections.length + allCards === 0;
  return (
    <>
      <ErrorNotice error={error} />
      {isEmpty ? (
        <Empty icon="account" title={memoryStrings.none} hint={memoryStrings.noneHint}>
          <a class="button" href="#import">
            {memoriesView.importLink}
          </a>
        </Empty>
      ) : (
        <CopyProfile actions={actions} />
      )}
      <div class={allCards > FEW_CARDS ? 'profile' : 'profile few-cards'}>
        {!isEmpty && <AboutMe actions={actions} sections={sections} />}
        <div class="stack">
          {!isEmpty && (
            <section class="stack" aria-labelledby="cards">
              <div class="row above">
                <h2 id="cards" class="grow">
                  {t.cards}
                </h2>
                {(allCards >= SEARCH_FROM || typed) && (
                  <SearchBox label={t.find} value={typed} onChange={setTyped} />
                )}
              </div>
              {cards.length === 0 && (
                <p class="no-cards muted">{allCards > 0 ? t.noCardMatches : t.noCards}</p>
              )}
              <div class="cards">
                {cards.map((one) => (
                  <Card key={cardKey(one.card)} actions={actions} of={one} />
                ))}
              </div>
              {matchingCards > cards.length && (
                <Button look="quiet" onClick={() => setCardLimit(cardLimit + CARDS_A_PAGE)}>
                  {t.moreCards({ count: matchingCards - cards.length })}
                </Button>
              )}
            </section>
          )}
          <ArchivedCards actions={actions} />
        </div>
      </div>
      {openId && (
        <Detail key={openId} accountId={accountId} id={openId} onOpen={setOpenId} onClose={closeDetail} />
      )}
      {picking && <CardPicker actions={actions} {...picking} onClose={(to) => settle(picking, to)} />}
    </>
  );
}
