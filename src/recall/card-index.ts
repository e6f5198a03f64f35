import { type CardRef, cardFor, cardKey } from '../memory/card';
import type { CardSettings, Memory } from '../memory/record';
import { SlotGroups } from './slot-groups';

/** A card has no record: its memories carry its name and settings, and this finds them. */
export class CardIndex {
  private readonly byCard = new SlotGroups();
  private readonly byProject = new SlotGroups();
  private readonly byFoldedName = new SlotGroups();
  private readonly byAlias = new SlotGroups();
  private readonly withSettings = new SlotGroups();
  private readonly archived = new SlotGroups();

  constructor(private readonly at: (slot: number) => Memory | undefined) {}

  file(act: 'add' | 'remove', slot: number, memory: Memory): void {
    const { subject, projectId, card } = memory;
    const key = cardKey(cardFor(memory));
    this.byCard[act](key, slot);
    this.byProject[act](projectId, slot);
    this.byFoldedName[act](subject?.toLowerCase(), slot);
    if (memory.archivedWithCard) this.archived[act](key, slot);
    if (card) this.withSettings[act](key, slot);
    if (subject) for (const alias of card?.aliases ?? []) this.byAlias[act](alias.toLowerCase(), slot);
  }

  /** In any state. */
  members(card: CardRef): Memory[] {
    return this.resolve(this.byCard.get(cardKey(card)));
  }

  isArchived(card: CardRef): boolean {
    const [slot] = this.archived.get(cardKey(card));
    return slot !== undefined;
  }

  inProject(projectId: string): Memory[] {
    return this.resolve(this.byProject.get(projectId));
  }

  /** Two stores that merge may have set different things, and then both hold. */
  settings(card: CardRef): CardSettings {
    const all = this.resolve(this.withSettings.get(cardKey(card))).map((memory) => memory.card);
    return {
      aliases: [...new Set(all.flatMap((one) => one?.aliases ?? []))],
      askFirst: all.some((one) => one?.askFirst),
    };
  }

  /** In lower case. */
  aliases(): string[] {
    return this.byAlias.keys();
  }

  /** The name of the card that answers to `name`, by an alias or in any letter case. Else `name` itself. */
  subjectFor(name: string): string {
    const folded = name.toLowerCase();
    const [aliased] = this.byAlias.get(folded);
    const [exact] = this.byCard.get(cardKey({ kind: 'subject', id: name }));
    const [alike] = this.byFoldedName.get(folded);
    return this.at(aliased ?? exact ?? alike ?? -1)?.subject ?? name;
  }

  private resolve(slots: Iterable<number>): Memory[] {
    return [...slots].flatMap((slot) => this.at(slot) ?? []);
  }
}
