import { useState } from 'preact/hooks';
import { transfer as t } from '../../i18n/strings';
import type { Person } from '../../transfer/read/people';
import { Button } from '../kit/button';
import { Select } from '../kit/select';
import { session } from './session';

const ID_SHOWN = 8;

const labelOf = ({ id, name, chatTitle }: Person): string =>
  name ?? [id.slice(0, ID_SHOWN), chatTitle && `“${chatTitle}”`].filter(Boolean).join(', ');

/** Nobody is chosen in advance, so that a hasty click can't take a colleague's words for the user's. */
export function PersonPicker({ people }: { people: Person[] }) {
  const [chosen, setChosen] = useState('');
  const options = people.map((person) => [person.id, labelOf(person)] as const);
  return (
    <div class="import-row">
      <div class="grow stack">
        <p role="status">{t.severalPeople({ count: people.length })}</p>
        <div class="row">
          <Select
            aria-label={t.whose}
            value={chosen}
            options={[['', t.whose], ...options.sort((a, b) => a[1].localeCompare(b[1]))]}
            onChange={setChosen}
          />
          <Button look="primary" disabled={!chosen} onClick={() => session.choosePerson(chosen)}>
            {t.readMine}
          </Button>
          <Button onClick={() => session.cancel()}>{t.cancel}</Button>
        </div>
      </div>
    </div>
  );
}
