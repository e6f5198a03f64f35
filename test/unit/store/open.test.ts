import 'fake-indexeddb/auto';
import { readdirSync, readFileSync } from 'node:fs';
import { Dexie } from 'dexie';
import { expect, test } from 'vitest';
import { checkStore } from '../../../src/engine/idle/check';
import { ACCOUNT_FORMAT, accountDbName } from '../../../src/store/account-db';
import { openDatabase } from '../../../src/store/open';
import { runEngine } from '../engine/running';

const SAMPLES = new URL('fixtures/', import.meta.url);
const samples = readdirSync(SAMPLES).map((name) => JSON.parse(readFileSync(new URL(name, SAMPLES), 'utf8')));

async function create(name, format, stores, rows) {
  const db = new Dexie(name);
  db.version(format).stores(stores);
  for (const [table, values] of Object.entries(rows)) await db.table(table).bulkAdd(values);
  db.close();
}

const versionOf = async (name) => (await indexedDB.databases()).find((info) => info.name === name).version;

test('there is a sample of every format', () => {
  expect(samples.map(({ format }) => format)).toEqual(
    Array.from({ length: ACCOUNT_FORMAT }, (_, n) => n + 1),
  );
});

test.each(samples)('a store of format $format opens whole, and recalls', async ({ format, stores, rows }) => {
  const accountId = `format-${format}`;
  await create(accountDbName(accountId), format, stores, rows);
  const { engine, account, ask } = await runEngine(accountId);
  expect(account.fault).toBeUndefined();
  // Dexie would patch in a schema that changed without a new format, and leave the version one higher.
  expect(await versionOf(accountDbName(accountId))).toBe(ACCOUNT_FORMAT * 10);
  for (const [table, values] of Object.entries(rows)) {
    expect(await account.db.table(table).toArray()).toEqual(values);
  }
  await checkStore(engine, account);
  expect(await ask('What is my budget?')).toEqual([expect.stringContaining('450k')]);
});

test('a store of a newer format is read and never written', async () => {
  const name = accountDbName('newer');
  await create(name, ACCOUNT_FORMAT + 1, { memories: 'id' }, { memories: [{ id: 'a', novel: true }] });
  const { account, api } = await runEngine('newer');
  await expect(api.addMemory({ accountId: 'newer', text: 'I use Vim' })).rejects.toMatchObject({
    code: 'read-only',
  });
  await expect(account.db.table('memories').clear()).rejects.toThrow('format');
  expect(await api.summary({ accountId: 'newer' })).toMatchObject({ fault: 'newer-format' });
  expect(await account.db.table('memories').toArray()).toEqual([{ id: 'a', novel: true }]);
  expect(await versionOf(name)).toBe((ACCOUNT_FORMAT + 1) * 10);
});

test('a failed migration leaves the data untouched and readable', async () => {
  await create('failing', 1, { notes: 'id' }, { notes: [{ id: 1 }] });
  const migrate = async (transaction) => {
    await transaction.table('notes').clear();
    throw new Error('a bug');
  };
  const { db, fault } = await openDatabase('failing', [{ stores: { notes: 'id' } }, { stores: {}, migrate }]);
  expect(fault).toBe('migration-failed');
  expect(await db.table('notes').toArray()).toEqual([{ id: 1 }]);
  expect(await versionOf('failing')).toBe(10);
});
