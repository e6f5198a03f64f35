import type { Place } from '../chat/turn';
import type { EngineClient } from '../protocol/client';
import type { PageApi, Tab } from '../protocol/page';
import { Emitter } from './emitter';
import { retryOnce } from './retry-once';

/** A summary of one chat, for the first message of a new chat in the same project. */
export interface Handoff {
  /** The chat that it sums up, with the project that it is for. */
  from: Tab & { chatId: string };
  /** As the engine wrote it. */
  drafted: string;
  /** As the user left it. */
  summary: string;
}

/** Keeps a handoff until the next message, and for only as long as the memories in it stand. */
export class WaitingHandoff {
  current: (Handoff & { to: Place }) | undefined;
  readonly changed = new Emitter();
  /** It held a memory that has since been changed, deleted or made ask-first, and is gone. */
  readonly outdated = new Emitter();

  constructor(private readonly engine: EngineClient<PageApi>) {
    engine.onEvent(({ kind }) => kind !== 'receipt' && void this.check());
  }

  summaryAt(place: Place | undefined): string | undefined {
    const { to, summary } = this.current ?? {};
    return place && to && to.chatId === place.chatId && to.projectId === place.projectId
      ? summary
      : undefined;
  }

  set(handoff: Handoff | undefined): void {
    this.replace(handoff && { ...handoff, to: { projectId: handoff.from.projectId } });
    void this.check();
  }

  edit(summary: string): void {
    this.replace(this.current && { ...this.current, summary });
  }

  /** The first message of its chat went without it by a fault, so it waits for the second. */
  deferTo(chatId: string): void {
    this.replace(this.current && { ...this.current, to: { ...this.current.to, chatId } });
  }

  private replace(next: WaitingHandoff['current']): void {
    this.current = next;
    this.changed.emit();
  }

  private async check(): Promise<void> {
    if (!this.current) return;
    const { from, drafted } = this.current;
    const fresh = await retryOnce(() => this.engine.api.draftHandoff(from));
    if (this.current?.from !== from) return;
    const lines = new Set(fresh?.split('\n'));
    if (drafted.split('\n').every((line) => line === '' || lines.has(line))) return;
    this.replace(undefined);
    this.outdated.emit();
  }
}
