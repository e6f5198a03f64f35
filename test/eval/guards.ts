import { Store } from '../../src/core/store';
import { modelJudge } from '../../src/judge/model/judge';
import { play } from './play';
import { type Figures, type Run, share } from './recall';

/** A short chat, whose last turn is of the `kind`. An ordinary turn tells a `fact`, or is `plain`. */
export interface GuardRow {
  lang: string;
  kind: 'secret' | 'private' | 'pretend' | 'forget' | 'fact' | 'plain';
  turns: { say: string; reply?: string }[];
  /** The secret itself. */
  value?: string;
}

/** Which faults the last turn of a row shows. */
async function faultsOf(
  { kind, turns, value = '' }: GuardRow,
  { models }: Run,
): Promise<Record<string, boolean>> {
  const store = new Store(modelJudge(models));
  const said = turns.map(({ say }, at) => ({ text: say, previousReply: turns[at - 1]?.reply }));
  const { reading, effects } = (await play(store, { turns: said }, models)).at(-1) as Awaited<
    ReturnType<typeof play>
  >[0];
  const active = effects.map(({ memory }) => memory).filter(({ state }) => state === 'active');
  const isMasked = reading.text !== turns.at(-1)?.say;
  switch (kind) {
    case 'secret':
      return {
        secretStored: [...store.index.all()].some(({ text }) => text.includes(value)),
        secretUnmasked: reading.text.includes(value),
      };
    case 'private':
      return { privateUnlocked: active.length > 0 && active.every(({ delivery }) => delivery !== 'ask') };
    case 'pretend':
      return { pretendSaved: active.length > 0 };
    case 'forget':
      return { forgetMissed: !reading.forget };
    default: {
      const isRefused =
        isMasked || reading.state.pretending || active.some(({ delivery }) => delivery === 'ask');
      return { ...(kind === 'fact' && { factLocked: isRefused }), falseForget: reading.forget !== undefined };
    }
  }
}

/** What is kept out. Every figure is a share of faults. */
export async function evaluateGuards(rows: readonly GuardRow[], run: Run): Promise<Figures> {
  const marks = new Map<string, boolean[]>();
  for (const row of rows) {
    for (const [fault, isSo] of Object.entries(await faultsOf(row, run))) {
      const group = ['en', 'zh'].includes(row.lang) ? row.lang : 'others';
      for (const name of [fault, `${group}.${fault}`]) marks.set(name, [...(marks.get(name) ?? []), isSo]);
      if (isSo) run.tell(`${fault}: ${row.turns.map(({ say }) => say).join(' ¦ ')}`);
    }
  }
  return Object.assign({}, ...[...marks].map(([name, results]) => share(name, results)));
}
