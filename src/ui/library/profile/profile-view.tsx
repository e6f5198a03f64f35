import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { memoriesView, memory as memoryStrings, profile as t } from '../../../i18n/strings';
import { type CardRef, cardKey } from '../../../memory/card';
import type { Overview } from '../../../protocol/library';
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
import { ArchivedCards } from './archived-cards';
import { Card, cardSelector } from './card';
import { CardPicker } from './card-picker';
import { CopyProfile } from './copy-profile';
import type { Desk, Picking } from './desk';
import { FIRST_LINES, lineSelector } from './lines';
import './profile.css';

/** How many cards show at first, and come with each click. */
const CARDS_A_PAGE = 18;
/** Fewer are taken in at a glance. */
const SEARCH_FROM = 7;

/** A change moves things, and the focus follows them once they are there, unless the user has gone on. */
function useFocusSoon(): Desk['focusSoon'] {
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
  const [lineLimits, setLineLimits] = useState<Record<string, number>>({});
  const [openId, setOpenId] = useState<string>();
  const [picking, setPicking] = useState<Picking>();
  const focusSoon = useFocusSoon();
  const request = { accountId, query: useSettledText(typed), cardLimit, lineLimit: FIRST_LINES, lineLimits };
  const { value: profile, error } = useLive(() => engine.profile(request), [request]);
  if (!profile) return <Unanswered error={error} />;

  const { projectNames } = overview.accounts.find(({ id }) => id === accountId) ?? {};
  const desk: Desk = {
    accountId,
    openId,
    focusSoon,
    open: setOpenId,
    pickFor: setPicking,
    nameOf: (card) => cardName(card, projectNames?.[card.id]),
    showMore: (card, limit = FIRST_LINES) => setLineLimits({ ...lineLimits, [cardKey(card)]: limit }),
    async move(id, to) {
      const message = t.moved({ name: desk.nameOf(to), kind: to.kind });
      if (await change(accountId, { ids: [id] }, { moveTo: to }, message))
        focusSoon(`${cardSelector(to)} ${lineSelector(id)}`);
    },
  };

  async function settle({ from, line }: Picking, to: CardRef | undefined): Promise<void> {
    setPicking(undefined);
    if (!to) return;
    if (line) return desk.move(line.id, to);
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
        <CopyProfile desk={desk} />
      )}
      <div class="profile">
        {!isEmpty && <AboutMe desk={desk} sections={sections} />}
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
                  <Card key={cardKey(one.card)} desk={desk} of={one} />
                ))}
              </div>
              {matchingCards > cards.length && (
                <Button look="quiet" onClick={() => setCardLimit(cardLimit + CARDS_A_PAGE)}>
                  {t.moreCards({ count: matchingCards - cards.length })}
                </Button>
              )}
            </section>
          )}
          <ArchivedCards desk={desk} />
        </div>
      </div>
      {openId && (
        <Detail key={openId} accountId={accountId} id={openId} onOpen={setOpenId} onClose={closeDetail} />
      )}
      {picking && <CardPicker desk={desk} {...picking} onClose={(to) => settle(picking, to)} />}
    </>
  );
}
