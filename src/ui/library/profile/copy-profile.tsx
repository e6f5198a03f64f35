import { locale } from '../../../i18n/locale';
import { profile as t } from '../../../i18n/strings';
import { type CardRef, cardKey } from '../../../memory/card';
import { engine } from '../../engine';
import { Button } from '../../kit/button';
import { attempt, toast } from '../../kit/toast';
import { SECTION_CARDS } from './about-me';
import type { ProfileActions } from './actions';

async function copy({ accountId, nameOf }: ProfileActions): Promise<void> {
  const listed = await engine.listCards({ accountId, archived: false });
  const cards: CardRef[] = [
    ...SECTION_CARDS,
    { kind: 'section', id: 'unsorted' },
    ...listed.map(({ card }) => card),
  ];
  const { text, withheld } = await engine.profileText({
    accountId,
    lead: t.textLead,
    headings: Object.fromEntries(cards.map((card) => [cardKey(card), nameOf(card)])),
    language: locale.startsWith('zh') ? 'zh' : 'en',
  });
  await navigator.clipboard.writeText(text);
  toast(t.copied({ withheld }));
}

export function CopyProfile({ actions }: { actions: ProfileActions }) {
  return (
    <div class="copy-profile">
      <Button icon="copy" onClick={() => attempt(() => copy(actions))}>
        {t.copy}
      </Button>
    </div>
  );
}
