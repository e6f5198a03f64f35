import { isUseOrDrop } from '../memory/history';
import type { Memory, MemoryEvent, Source } from '../memory/record';
import type { Entry } from './entry';

// A memory is merged cell by cell. A cell is a field, a group of fields that only make sense together, or one item
// of a list. The cells' names are stored, so they are part of the format. They hold no text.

const GROUPS = {
  text: ['text', 'context', 'entities', 'date'],
  delivery: ['delivery', 'beforePin', 'beforeLock'],
  state: ['state', 'review', 'successorId', 'withdrawal', 'closedBy', 'archivedWithCard'],
} satisfies Record<string, (keyof Memory)[]>;

const GROUP_OF = new Map<string, string>(
  Object.entries(GROUPS).flatMap(([group, fields]) => fields.map((field) => [field, group] as const)),
);

/** What tells the items of each list apart. */
const ITEM_NAMES = {
  sources: ({ key, span }: Source) => `${key} ${span[0]} ${span[1]}`,
  events: ({ kind, at }: MemoryEvent) => `${kind} ${at}`,
  replaces: (id: string) => id,
  conflicts: (id: string) => id,
  overrides: (id: string) => id,
  overriddenBy: ({ id }: { id: string }) => id,
} satisfies { [List in keyof Memory]?: (item: never) => string };

export type List = keyof typeof ITEM_NAMES;
export const LISTS = Object.keys(ITEM_NAMES) as List[];

export const EXAMPLE_CELL = '.example';

/** The items of a list by cell, in their order. Uses are only ever added, and need no cells. */
export function itemsOf(memory: Memory, list: List): Map<string, unknown> {
  const items = list === 'events' ? memory.events.filter((event) => !isUseOrDrop(event)) : memory[list];
  const cells = new Map<string, unknown>();
  for (const item of items ?? []) {
    let name = `${list} ${ITEM_NAMES[list](item as never)}`;
    while (cells.has(name)) name += '+';
    cells.set(name, item);
  }
  return cells;
}

/** The other fields by cell. One that this version doesn't know is a cell like any other. */
export function fieldsOf(memory: Memory): Map<string, Partial<Memory>> {
  const cells = new Map<string, Partial<Memory>>();
  const { card: { aliases, ...settings } = {}, ...fields } = memory;
  for (const [field, value] of Object.entries(fields)) {
    if (value === undefined || field === 'updatedAt' || Object.hasOwn(ITEM_NAMES, field)) continue;
    const name = GROUP_OF.get(field) ?? field;
    cells.set(name, { ...cells.get(name), [field]: value });
  }
  // A card's other names go with its name, so that a renaming neither lifts a lock nor names another card.
  if (aliases) cells.set('subject', { ...cells.get('subject'), card: { aliases } });
  if (Object.keys(settings).length > 0) cells.set('card', { card: settings });
  return cells;
}

/** The reverse of `fieldsOf`. */
export function fieldsFrom(cells: Map<string, Partial<Memory>>): Partial<Memory> {
  const card = { ...cells.get('subject')?.card, ...cells.get('card')?.card };
  return Object.assign({}, ...cells.values(), Object.keys(card).length > 0 && { card });
}

export function cellsOf({ memory, example }: Entry): Map<string, unknown> {
  if (!memory) return new Map();
  const items = LISTS.flatMap((list) => [...itemsOf(memory, list)]);
  return new Map<string, unknown>([...fieldsOf(memory), ...items, [EXAMPLE_CELL, example]]);
}
