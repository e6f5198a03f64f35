import { describe, expect, it } from 'vitest';
import { fingerprint } from '../../../src/transfer/fingerprint';
import { findPeople } from '../../../src/transfer/read/people';
import { writeCsv } from '../../../src/transfer/write/csv';
import { writeMarkdown } from '../../../src/transfer/write/markdown';
import { runEngine } from '../engine/running';
import { claudeChat, faultOf, json, memory, read, zip } from './samples';

describe('a table of passwords', () => {
  it.each([
    'name,url,username,password,note',
    '"url","username","password","httpRealm","formActionOrigin","guid"',
    'Title,URL,Username,Password,Notes,OTPAuth',
    'folder,favorite,type,name,notes,fields,reprompt,login_uri,login_username,login_password,login_totp',
    '"Account","Login Name","Password","Web Site","Comments"',
    'Name,Url,MatchUrl,Login,Pwd,Note,Folder',
    'type,account_name,account_holder,cc_number,code',
    'My logins\n\nSite;Password',
    'Website\tUser name\tPassword',
    '| Service | Password |\n|---|---|',
    '网站,账号,密码,备注',
    'Bank,https://bank.example,sam,Tiger-24\nShop,https://shop.example,sam@example.com,rain77',
  ])('is refused under %j, whatever its name', async (header) => {
    const row = header
      .split('\n')
      .at(-1)
      .replace(/[^,;\t|]+/g, 'mango');
    for (const name of ['passwords.csv', 'Pasted list']) {
      expect(await faultOf(new File([`${header}\n${row}\n`], name))).toEqual({ cause: 'password-table' });
    }
  });

  it.each([
    'text,topic\nI use a password manager,password\nI cycle,travel',
    'text,url,tag,topic\nI read this daily,https://news.example,news,work',
  ])('is not seen in %j', async (table) => {
    expect(await faultOf(new File([table], 'list.csv'))).toBeUndefined();
  });
});

describe('a Team owner’s export', () => {
  const chatOf = (uuid, text) => ({ ...claudeChat([text]), account: { uuid } });
  const chats = [chatOf('ann', 'I keep bees.'), chatOf('bo', 'I keep goats.'), claudeChat(['I keep owls.'])];
  const users = [
    { uuid: 'ann', full_name: 'Ann', email_address: 'ann@example.com' },
    { uuid: 'bo', full_name: 'Bo' },
  ];

  it('shows its people, even when each part has only one', async () => {
    const parts = [json([chats[0]]), json([chats[1]]), await zip({ 'users.json': users })];
    expect(await findPeople(parts)).toMatchObject([{ name: 'Ann, ann@example.com' }, { name: 'Bo' }]);
    expect(await findPeople(parts.slice(0, 2))).toMatchObject([
      { id: 'ann', chatTitle: 'A chat' },
      { id: 'bo' },
    ]);
    expect(await findPeople([parts[0], new File(['[{'], 'cut.json')])).toHaveLength(1);
  });

  it('gives only the chats and memory of the one who is chosen', async () => {
    const file = await zip({
      'conversations.json': chats,
      'memories/ann.json': { account_uuid: 'ann', conversations_memory: 'Ann sells honey.' },
      'memories/bo.json': { account_uuid: 'bo', conversations_memory: 'Bo sells cheese.' },
    });
    const { texts, tally } = await read(file, 'bo');
    expect(texts).toEqual(['Bo sells cheese.', 'I keep goats.']);
    expect(tally.otherPeople).toBe(3);
    expect(await fingerprint(file, 'ann')).not.toBe(await fingerprint(file, 'bo'));
  });
});

it('leaves out a ChatGPT chat that is marked "do not remember"', async () => {
  const chatOf = (text, is_do_not_remember) => ({
    id: text,
    is_do_not_remember,
    mapping: { a: { message: { author: { role: 'user' }, content: { parts: [text] } } } },
  });
  const { texts, tally } = await read(
    json([chatOf('one', true), chatOf('two', false), chatOf('three', null)]),
  );
  expect(texts).toEqual(['two', 'three']);
  expect(tally.notToRemember).toBe(1);
});

describe('our own exports', () => {
  const projectId = crypto.randomUUID();
  const memories = [
    memory('a', 'I earn 70k', { delivery: 'ask' }),
    memory('b', 'We ship on Fridays', { projectId, subject: 'Acme' }),
    memory('c', 'The margin is thin', { projectId, delivery: 'ask' }),
    memory('d', 'My locker is by the stairs', { delivery: 'pinned', beforePin: 'ask' }),
  ];
  const types = { preference: 'P', context: 'C', decision: 'D', entity: 'E' };
  const english = writeMarkdown(memories, { ...types, title: 'What to know about me', project: 'Project' });

  it.each([
    ['memories.csv', writeCsv(memories)],
    ['memories.md', english],
    ['untitled.md', english.replace(/.*/, '')],
    ['记忆.md', writeMarkdown(memories, { ...types, title: '关于我', project: '项目' })],
  ])('keep ask-first, the project and the subject through %s', async (name, content) => {
    const { api, accountId, stored } = await runEngine();
    const file = { accountId, fileId: 'file' };
    await api.openImport({ ...file, name, viaApi: false });
    await api.stageImport({ ...file, ...(await read(new File([content], name))).batches[0], from: 0 });
    await api.addImport({ accountId });
    const kept = (all) => all.map((one) => [one.text, one.delivery, one.projectId, one.subject]).sort();
    expect(kept(await stored())).toEqual(
      kept(memories.map((one) => ({ ...one, delivery: one.beforePin ?? one.delivery }))),
    );
  });

  it('are not seen in someone’s own heading', async () => {
    const { items } = await read(new File(['# Notes\n## Project Orion\n- We ship on Fridays'], 'notes.md'));
    expect(items.map((item) => item.projectId)).toEqual([undefined]);
  });
});
