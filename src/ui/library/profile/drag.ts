import { useState } from 'preact/hooks';
import { type CardRef, cardKey } from '../../../memory/card';
import type { ProfileActions } from './actions';

/** A type of our own, which no other page or field accepts. */
const TYPE = 'application/x-claude-mem';

let dragged: { id: string; from: string } | undefined;

export const dragSource = (id: string, from: CardRef) => ({
  draggable: true,
  onDragStart({ dataTransfer }: DragEvent) {
    dragged = { id, from: cardKey(from) };
    dataTransfer?.setData(TYPE, id);
  },
  onDragEnd() {
    dragged = undefined;
  },
});

/** Spread the result on the element that stands for `card`. */
export function useDropTarget({ move }: ProfileActions, card: CardRef) {
  const [isOver, setOver] = useState(false);
  const accepts = ({ dataTransfer }: DragEvent) =>
    dataTransfer?.types.includes(TYPE) &&
    dragged &&
    dragged.from !== cardKey(card) &&
    cardKey(card) !== 'section:unsorted';
  return {
    'data-card': cardKey(card),
    'data-over': isOver || undefined,
    onDragOver(event: DragEvent) {
      if (!accepts(event)) return;
      event.preventDefault();
      setOver(true);
    },
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      setOver(false);
      if (!dragged || !accepts(event)) return;
      event.preventDefault();
      move(dragged.id, card);
    },
  };
}
