import { expect, test } from 'vitest';
import { devices, settle } from '../sync/devices';

test('sync carries no chat, but what is erased on one device goes on the other', async () => {
  const { place, keyring, all, a, b } = await devices();
  const texts = async ({ account }, chatId) =>
    (await account.archive.read(chatId))?.messages.map(({ text }) => text);
  const show = ({ api, accountId }, chatId, ...said) =>
    api.keepChat({
      accountId,
      chatId,
      messages: said.map((text, row) => ({ text, turn: row + 1, speaker: 'user' })),
    });
  for (const { api } of all) await api.updateSettings({ keepChats: true });
  await a.save('I keep bees.');
  await show(a, 'own', 'How do zebras sleep?');
  await show(b, 'erased', 'Where is Quito?');
  await show(b, 'chat', 'Is a divorce costly?', 'Hello');
  await settle(place, all);
  const carried = await place.words(keyring);
  expect(carried).toContain('bees');
  expect(carried).not.toMatch(/zebras|Quito|divorce/);
  expect(await texts(b, 'own')).toBeUndefined();

  await a.api.eraseChat({ accountId: a.accountId, chatId: 'erased' });
  await a.say('Off the record, is a divorce costly?');
  await settle(place, all);
  expect([await texts(b, 'erased'), await texts(b, 'chat')]).toEqual([undefined, ['Hello']]);
});
