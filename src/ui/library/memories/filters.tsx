import { memory as memoryStrings, stateNames, memoriesView as t, typeNames } from '../../../i18n/strings';
import type { MemoryType } from '../../../memory/record';
import type { MemoryFilter } from '../../../protocol/library';
import { engine } from '../../engine';
import { Button } from '../../kit/button';
import { type Options, optionsOf, Select } from '../../kit/select';
import { useLive } from '../../live';
import { isNarrowed } from '../../memory/no-memories';
import { projectOptions } from '../names';

/** The controls' values. An empty one narrows nothing. Days are `yyyy-mm-dd`. */
export interface FilterValues {
  state: MemoryFilter['state'];
  type: MemoryType | '';
  subject: string;
  scope: string;
  from: string;
  to: string;
}

export const NO_CHOICES: FilterValues = {
  state: 'active',
  type: '',
  subject: '',
  scope: '',
  from: '',
  to: '',
};

/** Both days are included, in local time. */
export function filterOf(
  { state, type, subject, scope, from, to }: FilterValues,
  query: string,
): MemoryFilter {
  return {
    state,
    ...(query && { query }),
    ...(type && { type }),
    ...(subject && { subject }),
    ...(scope && { scope }),
    ...(from && { from: Date.parse(`${from}T00:00`) }),
    ...(to && { to: Date.parse(`${to}T24:00`) }),
  };
}

/** Keeps years to the four digits that `Date.parse` reads. */
const LAST_DAY = '9999-12-31';

interface FiltersProps {
  accountId: string;
  choices: FilterValues;
  onChange(choices: FilterValues): void;
}

export function Filters({ accountId, choices, onChange }: FiltersProps) {
  const { value: facets } = useLive(() => engine.facets({ accountId }), []);
  const subjects = [...new Set([...(facets?.subjects ?? []), choices.subject])].filter(Boolean);

  const select = (name: keyof FilterValues, label: string, options: Options<string>) => (
    <Select
      aria-label={label}
      class={choices[name] === NO_CHOICES[name] ? undefined : 'narrowing'}
      value={choices[name]}
      options={options}
      onChange={(value) => onChange({ ...choices, [name]: value })}
    />
  );
  const day = (name: 'from' | 'to', label: string) => (
    <label class="row">
      {label}
      <input
        type="date"
        class={choices[name] ? 'narrowing' : undefined}
        max={LAST_DAY}
        value={choices[name]}
        onChange={(event) => onChange({ ...choices, [name]: event.currentTarget.value })}
      />
    </label>
  );

  return (
    <div class="filter-bar row">
      {select('type', memoryStrings.type, [['', memoryStrings.anyType], ...optionsOf(typeNames)])}
      {select('subject', t.subject, [['', t.anySubject], ...subjects.map((name) => [name, name] as const)])}
      {select('scope', t.scope, [['', t.anyScope], ['account', t.accountScope], ...projectOptions(facets)])}
      {select('state', t.state, optionsOf({ ...stateNames, ...t.otherStates }))}
      {day('from', t.from)}
      {day('to', t.to)}
      {isNarrowed(filterOf(choices, '')) && (
        <Button small look="quiet" onClick={() => onChange(NO_CHOICES)}>
          {t.clearFilters}
        </Button>
      )}
    </div>
  );
}
