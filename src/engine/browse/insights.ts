import type { SentNote, TurnRecord } from '../../chat/turn';
import { type Lookup, MEMORY_TYPES, type Memory } from '../../memory/record';
import type { Insights, RecentSend } from '../../protocol/browse';

const MOST_UNWANTED = 6;
const RECENT_SENDS = 12;
const TURN_RANGES = [
  { from: 1, to: 1 },
  { from: 2, to: 5 },
  { from: 6, to: 10 },
  { from: 11, to: 20 },
  { from: 21, to: 50 },
  { from: 51 },
];

/** A standing memory goes whatever the prompt, and a correction amends a note: neither was recalled. */
const wasRecalled = ({ kind }: SentNote): boolean => kind === 'memory' || kind === 'anchor';

function countTypes(memories: Memory[]): Insights['types'] {
  const active = memories.filter(({ state }) => state === 'active');
  const counts = MEMORY_TYPES.map((type) => ({
    type,
    count: active.filter((memory) => memory.type === type).length,
  }));
  return counts.sort((a, b) => b.count - a.count);
}

function mostUnwanted(memories: Memory[]): Insights['unwanted'] {
  const unwanted: Insights['unwanted'] = [];
  for (const { id, text, events, state } of memories) {
    const drops = events.filter(({ kind }) => kind === 'dropped').length;
    const forgotten = state === 'withdrawn';
    if (drops > 0 || forgotten)
      unwanted.push({ id, text, drops, forgotten, times: drops + Number(forgotten) });
  }
  return unwanted.sort((a, b) => b.times - a.times).slice(0, MOST_UNWANTED);
}

function neededAt(turns: TurnRecord[]): Insights['neededAt'] {
  return TURN_RANGES.map((range) => {
    const inRange = turns.filter(({ turn }) => turn >= range.from && turn <= (range.to ?? Infinity));
    return { ...range, count: inRange.flatMap(({ sent }) => sent.filter(wasRecalled)).length };
  });
}

/** Only recalled memories, since a mark moves recall's threshold. A deleted memory leaves no trace here. */
function recentSends(turns: TurnRecord[], lookup: Lookup): RecentSend[] {
  const sends: RecentSend[] = [];
  for (const { id: turnId, chatId, turn, at, sent, marks } of turns.toReversed()) {
    for (const { kind, memoryId } of sent) {
      const memory = kind === 'memory' && memoryId ? lookup(memoryId) : undefined;
      if (!memory) continue;
      sends.push({
        turnId,
        chatId,
        turn,
        at,
        memoryId: memory.id,
        text: memory.text,
        context: memory.context,
        mark: marks?.[memory.id],
      });
      if (sends.length === RECENT_SENDS) return sends;
    }
  }
  return sends;
}

/** `turns` are the oldest first. */
export function insightsOf(memories: Memory[], turns: TurnRecord[], lookup: Lookup): Insights {
  return {
    types: countTypes(memories),
    unwanted: mostUnwanted(memories),
    neededAt: neededAt(turns),
    messages: turns.length,
    messagesWithBlock: turns.filter(({ blockTokens }) => blockTokens > 0).length,
    tokensAdded: turns.reduce((sum, { blockTokens }) => sum + blockTokens, 0),
    recentSends: recentSends(turns, lookup),
  };
}
