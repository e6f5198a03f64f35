import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Emitter } from '../../../src/page/emitter';
import { Recaller } from '../../../src/page/recaller';

vi.mock('wxt/browser', () => ({ browser: {} }));
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const DRAFT = 'Suggest a dinner for tonight';

function setUp() {
  const asked = [];
  const preview = (draft) =>
    new Promise((resolve, reject) => {
      const answer = (...ids) => {
        resolve({ notes: ids.map((memoryId) => ({ memoryId, kind: 'memory' })) });
        return vi.advanceTimersByTimeAsync(0);
      };
      asked.push({ ...draft, answer, reject });
    });
  const watcher = {
    tab: { accountId: 'a' },
    state: { models: 'ready' },
    maySend: true,
    changed: new Emitter(),
  };
  const recaller = new Recaller({ api: { preview }, onEvent() {} }, watcher, () => ({ turn: 1 }));
  const shown = () => recaller.preview?.notes.map(({ memoryId }) => memoryId);
  recaller.setText(DRAFT);
  return { asked, watcher, recaller, shown };
}

it('asks one question at a time, and no more once it is answered', async () => {
  const { asked, recaller, shown } = setUp();
  recaller.setText(`${DRAFT},`);
  recaller.setText(`${DRAFT}, ok`);
  await asked[0].answer('diet');
  expect([shown(), recaller.isReady]).toEqual([['diet'], false]);
  await asked[1].answer('diet');
  expect(recaller.isReady).toBe(true);
  await vi.runAllTimersAsync();
  expect(asked.map(({ text, depth }) => [text, depth])).toEqual([
    [DRAFT, 'fused'],
    [`${DRAFT}, ok`, 'fused'],
  ]);
});

it('never uses an answer for another text', async () => {
  const { asked, recaller, shown } = setUp();
  await asked[0].answer('diet');
  recaller.setText('Explain how rainbows form');
  expect(shown()).toBeUndefined();
});

it('never uses an answer for another project, even one that comes late', async () => {
  const { asked, watcher, shown } = setUp();
  watcher.tab = { accountId: 'a', projectId: 'p' };
  watcher.changed.emit();
  await asked[0].answer('diet');
  expect(shown()).toBeUndefined();
  expect(asked[1].projectId).toBe('p');
});

it('keeps a drop when a rejected message comes back, and forgets it once the message is accepted', async () => {
  const { asked, recaller, shown } = setUp();
  await asked[0].answer('diet', 'city');
  recaller.choose({ dropped: ['diet'] });
  expect(shown()).toEqual(['city']);
  recaller.setText('');
  recaller.setText(DRAFT);
  expect(recaller.choices.dropped).toEqual(['diet']);
  recaller.setText('');
  recaller.spend(DRAFT, undefined);
  recaller.setText(DRAFT);
  expect(recaller.choices.dropped).toEqual([]);
});

it('gives up an old answer when the engine fails', async () => {
  const { asked, recaller, shown } = setUp();
  await asked[0].answer('diet');
  recaller.refresh();
  for (const attempt of [1, 2]) {
    asked[attempt].reject(new Error('unreachable'));
    await vi.advanceTimersByTimeAsync(0);
  }
  expect(shown()).toBeUndefined();
});

it('shows what is added to an empty composer, and keeps it for the words that follow', async () => {
  const { asked, recaller, shown } = setUp();
  recaller.setText('');
  recaller.choose({ added: ['diet'] });
  recaller.choose({ added: ['diet', 'city'] });
  await asked[1].answer('diet');
  await asked[2].answer('diet', 'city');
  expect([shown(), recaller.isWanted]).toEqual([['diet', 'city'], false]);
  recaller.setText('Hello');
  expect(asked[3]).toMatchObject({ text: 'Hello', added: ['diet', 'city'] });
});
