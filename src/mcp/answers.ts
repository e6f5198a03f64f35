import { dateRemark } from '../block/note';
import { likeliest } from '../chat/entry';
import { ingest } from '../core/ingest';
import { groupByCard } from '../core/profile';
import { readVerbatim } from '../core/read';
import { readStatement } from '../engine/message';
import { isPast } from '../memory/decay';
import { isUndated, needsClick, withUseOrDrop } from '../memory/history';
import { sourceKey, textKey } from '../memory/keys';
import type { Memory } from '../memory/record';
import { inScope } from '../memory/scope';
import { EngineError } from '../protocol/errors';
import { recall } from '../recall/recall';
import { search } from '../recall/search';
import { describeFault } from './faults';
import type { LocalDevice } from './local-device';

const SEARCH_LIMIT = 10;
const PROFILE_CARDS = 16;
const LINES_A_CARD = 6;
const NOTHING = 'No memory bears on this.';

const STATE_REMARKS: Partial<Record<Memory['state'], string>> = {
  superseded: 'no longer true',
  done: 'done',
};

function lineOf(memory: Memory): string {
  const { text, subject, context, stance, state, saidAt } = memory;
  const remarks = [
    subject && `about ${subject}`,
    context && `re: ${context}`,
    dateRemark(memory, 'en'),
    stance === 'wish' && 'a wish',
    isPast(memory, Date.now()) && 'its date has passed',
    STATE_REMARKS[state],
    !isUndated(memory) && `said ${new Date(saidAt).toLocaleDateString('sv')}`,
  ].filter(Boolean);
  return `- ${text}${remarks.length > 0 ? ` (${remarks.join('; ')})` : ''}`.replace(/\s*\n\s*/g, ' ');
}

/** What the tools do, for one client and perhaps one project. */
export class Answers {
  constructor(
    private readonly device: LocalDevice,
    private readonly projectId: string | undefined,
    /** The client's name, which the memories' histories show. */
    private readonly via: string,
  ) {}

  recall(task: string): Promise<string> {
    const { store, models } = this.device;
    return this.answer(async () => {
      const request = { draft: task, now: Date.now(), turn: 1, strictness: 0, projectId: this.projectId };
      const { chosen } = await recall(store.index, request, models);
      const found = chosen.map(({ memory }) => likeliest(memory, this.scope));
      return [['', [...new Set(found)].filter(this.mayGo)]];
    });
  }

  search(query: string): Promise<string> {
    const { store, models } = this.device;
    return this.answer(async () => [
      ['', await search(store.index, query, models, this.isCurrent, SEARCH_LIMIT)],
    ]);
  }

  profile(): Promise<string> {
    return this.answer(async () => {
      const groups = groupByCard(this.device.store.index, this.isCurrent, Date.now()).slice(0, PROFILE_CARDS);
      return groups.map(({ card, memories }) => {
        const more = memories.length > LINES_A_CARD ? ` (${LINES_A_CARD} of ${memories.length})` : '';
        return [
          `## ${card.kind === 'project' ? 'this project' : card.id}${more}`,
          memories.slice(0, LINES_A_CARD),
        ];
      });
    });
  }

  /** It answers alike whether or not the words were known, since they may be of an ask-first or deleted memory. */
  async remember(raw: string): Promise<string> {
    const { device, projectId, via } = this;
    const { store } = device;
    const [text, at] = [readStatement(raw), Date.now()];
    await device.refresh();
    const [described] = await readVerbatim(store.judge, [{ text, at }], store.index.subjects());
    if (!described) throw new EngineError('secret');
    const key = textKey(text);
    const isHeld = (memory: Memory) => memory.projectId === projectId && textKey(memory.text) === key;
    await device.change((edit) => {
      if (store.tombstones.ofText(text).length > 0 || [...store.index.all()].some(isHeld)) return;
      ingest(store, edit, {
        candidate: { ...described, standing: undefined, review: 'assistant' },
        provenance: { key: sourceKey('mcp', text), at, origin: 'mcp', speaker: 'claude', projectId, via },
        compareWith: 'none',
      });
    });
    return 'It waits in the user’s inbox, unless they have these words already or have deleted them. It is not recalled until they keep it.';
  }

  private get scope() {
    return { lookup: this.device.store.lookup, projectId: this.projectId };
  }

  /** Every memory that leaves passes this. Recall gives an earlier value only to a question about the past. */
  private readonly mayGo = (memory: Memory): boolean =>
    (memory.state === 'active' || memory.state in STATE_REMARKS) &&
    !needsClick(memory) &&
    inScope(memory, this.projectId);

  private readonly isCurrent = (memory: Memory): boolean =>
    memory.state === 'active' && this.mayGo(memory) && likeliest(memory, this.scope) === memory;

  /** Syncs, finds, and records a use of each memory before it goes. */
  private async answer(find: () => Promise<[heading: string, memories: Memory[]][]>): Promise<string> {
    const fault = await this.device.refresh();
    const groups = await find();
    let lines: string[] = [];
    await this.device.change((edit) => {
      const use = { at: Date.now(), kind: 'used', via: this.via } as const;
      lines = groups.flatMap(([heading, found]) => {
        // A round may have changed them meanwhile.
        const memories = found.flatMap(({ id }) => edit.lookup(id) ?? []).filter(this.mayGo);
        edit.apply({ put: memories.map((memory) => withUseOrDrop(memory, use)) });
        return memories.length > 0 ? [heading, ...memories.map(lineOf)] : [];
      });
    });
    const warning = fault && `This may be out of date, since sync is stuck. ${describeFault(fault)}`;
    return [...(lines.length > 0 ? lines : [NOTHING]), warning].filter(Boolean).join('\n');
  }
}
