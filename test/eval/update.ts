import { type Effect, learn } from '../../src/core/learn';
import { readVerbatim } from '../../src/core/read';
import { Store } from '../../src/core/store';
import { modelJudge } from '../../src/judge/model/judge';
import { sourceKey } from '../../src/memory/keys';
import type { Models } from '../../src/models/models';
import { dot } from '../../src/util/dot';
import { type Figures, share } from './recall';

interface UpdateRow {
  old: string;
  new: string;
  /** `unrelated` means that both hold. */
  relation: 'same' | 'contradicts' | 'unrelated';
}

type Kind = Effect['kind'];

/** The plain baseline takes any pair above this cosine for a duplicate, and notices no change. */
const BASELINE_DUPLICATE = 0.9;

async function say(store: Store, text: string, chatId: string, models: Models): Promise<Kind> {
  const at = Date.now();
  const candidates = (await readVerbatim(store.judge, [{ text, at }])).flatMap((found) => found ?? []);
  const provenance = { key: sourceKey(chatId, text), at, origin: 'chat', speaker: 'user', chatId } as const;
  const effects = await learn(store, [{ candidates, provenance }], { from: 'live', models });
  return effects?.[0]?.kind ?? 'added';
}

/** Both sides are stored word for word, from two chats, `old` first. */
async function outcomeOf(row: UpdateRow, models: Models): Promise<Kind> {
  const store = new Store(modelJudge(models));
  await say(store, row.old, 'first', models);
  return say(store, row.new, 'second', models);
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
    'memory',
    rows.flatMap((row) => [row.old, row.new]),
  );
  const pairAt = (index: number) => vectors.slice(index * 2, index * 2 + 2);
  const shipped: Kind[] = [];
  for (const row of rows) shipped.push(await outcomeOf(row, models));
  const plain = rows.map((_, index): Kind => {
    const [a, b] = pairAt(index);
    return a && b && dot(a, b) > BASELINE_DUPLICATE ? 'duplicate' : 'added';
  });
  const baseline = Object.entries(figuresOf(rows, plain))
    .filter(([name]) => name !== 'superseded')
    .map(([name, value]) => [`baseline${name.charAt(0).toUpperCase()}${name.slice(1)}`, value]);
  return { ...figuresOf(rows, shipped), ...Object.fromEntries(baseline) };
}
