import { describe } from '../../src/extract/describe';
import { createMemory, sourceKey } from '../../src/memory/candidate';
import { type Outcome, reconcile } from '../../src/memory/reconcile';
import type { Memory } from '../../src/memory/record';
import type { Models } from '../../src/models/models';
import { dot } from '../../src/recall/linear';
import { MemoryIndex } from '../../src/recall/memory-index';
import { type Figures, share } from './recall';

interface UpdateRow {
  old: string;
  new: string;
  /** `unrelated` means that both hold. */
  relation: 'same' | 'contradicts' | 'unrelated';
}

type Kind = Outcome['kind'];

/** The plain baseline takes any pair above this cosine for a duplicate, and notices no change. */
const BASELINE_DUPLICATE = 0.9;

function store(text: string, chatId: string, now: number): Memory {
  const provenance = {
    key: sourceKey(chatId, text),
    at: now,
    origin: 'chat',
    speaker: 'user',
    chatId,
  } as const;
  return createMemory(describe(text, now), provenance, now);
}

/** Both sides are stored word for word, from two chats, `old` first. */
function outcomeOf(row: UpdateRow, [oldVector, newVector]: Float32Array[]): Kind {
  const now = Date.now();
  const index = new MemoryIndex();
  const old = store(row.old, 'first', now);
  index.put(old);
  if (oldVector) index.setVector(old.id, 'multilingual', oldVector);
  const incoming = store(row.new, 'second', now);
  return reconcile(incoming, index.neighbours(incoming, newVector, 1), now).kind;
}

function figuresOf(rows: UpdateRow[], kinds: Kind[]): Figures {
  const of = (relation: UpdateRow['relation'], ...counted: Kind[]) =>
    kinds.filter((_, index) => rows[index]?.relation === relation).map((kind) => counted.includes(kind));
  return {
    ...share('caught', of('contradicts', 'replaced', 'conflict')),
    ...share('superseded', of('contradicts', 'replaced')),
    ...share('merged', of('same', 'duplicate')),
    ...share('lost', [...of('contradicts', 'duplicate'), ...of('unrelated', 'duplicate', 'replaced')]),
    ...share('alarms', of('unrelated', 'conflict')),
  };
}

export async function evaluateUpdates(rows: UpdateRow[], models: Models): Promise<Figures> {
  const vectors = await models.embed(
    'multilingual',
    rows.flatMap((row) => [row.old, row.new]),
  );
  const pairAt = (index: number) => vectors.slice(index * 2, index * 2 + 2);
  const shipped = rows.map((row, index) => outcomeOf(row, pairAt(index)));
  const plain = rows.map((_, index): Kind => {
    const [a, b] = pairAt(index);
    return a && b && dot(a, b) > BASELINE_DUPLICATE ? 'duplicate' : 'added';
  });
  const baseline = Object.entries(figuresOf(rows, plain))
    .filter(([name]) => name !== 'superseded')
    .map(([name, value]) => [`baseline${name.charAt(0).toUpperCase()}${name.slice(1)}`, value]);
  return { ...figuresOf(rows, shipped), ...Object.fromEntries(baseline) };
}
