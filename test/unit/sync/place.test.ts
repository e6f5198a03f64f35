import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Encrypter, identityToRecipient } from 'age-encryption';
import { describe, expect, it } from 'vitest';
import { withUseOrDrop } from '../../../src/memory/history';
import { unlock, unlockOrBegin } from '../../../src/sync/keys';
import { newId, newPackName } from '../../../src/sync/names';
import { sealPack } from '../../../src/sync/pack';
import { readAddress } from '../../../src/sync/places/address';
import { memory } from '../transfer/samples';
import { deviceOn, devices, FakePlace, PASSPHRASE, settle, WORK_FACTOR } from './devices';

const failsWith = (promise, cause) => expect(promise).rejects.toMatchObject({ fault: { cause } });
const begin = (place, passphrase = PASSPHRASE, account = 'account') =>
  unlockOrBegin(place, passphrase, account, WORK_FACTOR);

async function synced(count = 2) {
  const world = await devices(count);
  const tea = await world.a.save('I like tea');
  await settle(world.place, world.all);
  return { ...world, tea };
}

async function plant({ place, keyring }, entries) {
  const device = { id: newId(), name: 'Later' };
  place.files.set(newPackName(device.id), await sealPack({ device, at: 1, seen: {}, entries }, keyring));
}

describe('the format', () => {
  it('of version 1 is read whole', async () => {
    const sample = new URL('fixtures/', import.meta.url);
    const place = new FakePlace();
    for (const name of readdirSync(new URL('place-1/', sample)))
      place.files.set(name, new Uint8Array(readFileSync(new URL(`place-1/${name}`, sample))));
    const device = await deviceOn(place, await unlock(place, PASSPHRASE));
    await device.sync();
    expect(await device.entries()).toEqual(JSON.parse(readFileSync(new URL('place-1.json', sample), 'utf8')));
    expect(await device.stored()).toContainEqual(
      expect.objectContaining({ text: 'I like green tea', delivery: 'pinned' }),
    );
  });

  it('shows the place no word, account or device name', async () => {
    const { place } = await synced();
    const seen = [...place.files].map(([name, bytes]) => name + Buffer.from(bytes).toString('latin1')).join();
    expect(seen).toContain('age-encryption.org/v1');
    expect(seen).not.toMatch(/like tea|account|A device|age1/);
  });

  it('carries fields that it doesn’t know, through a change made here', async () => {
    const world = await devices();
    const { place, a, join } = world;
    const known = memory('x', 'I like tea');
    const later = { ...known, aura: { hue: 'blue' }, sources: [{ ...known.sources[0], mood: 'calm' }] };
    await plant(world, [{ id: 'x', memory: later }]);
    const [planted] = place.packNames;
    await a.sync();
    await a.change(later, { delivery: 'pinned' });
    place.files.delete(planted);
    await a.sync();
    const newcomer = await join();
    await newcomer.sync();
    expect(await newcomer.stored()).toMatchObject([
      { aura: later.aura, sources: later.sources, delivery: 'pinned' },
    ]);
  });

  it.each([
    ['version', { version: 2 }],
    ['state', { entries: [{ id: 'x', memory: memory('x', 'Hm', { state: 'dreaming' }) }] }],
  ])('leaves a file with a newer %s alone, says so, and syncs the rest', async (_, change) => {
    const { place, keyring, a, b } = await synced();
    const device = { id: newId(), name: 'Later' };
    const pack = { format: 'claude-mem-sync', version: 1, device, at: 1, seen: {}, entries: [], ...change };
    const encrypter = new Encrypter();
    encrypter.addRecipient(await identityToRecipient(keyring.keys[0].identity));
    const name = newPackName(device.id);
    place.files.set(name, await encrypter.encrypt(gzipSync(JSON.stringify(pack))));
    await a.save('I keep bees');
    for (const one of [a, b]) await failsWith(one.sync(), 'newer-format');
    expect(await b.texts()).toContain('I keep bees');
    await failsWith(a.replica.removeDevice(device.id), 'newer-format');
    expect(place.files.has(name)).toBe(true);
  });
});

describe('setting up', () => {
  it('refuses a wrong or short passphrase and another account, and changes nothing', async () => {
    const { place } = await synced();
    const before = new Map(place.files);
    await failsWith(begin(place, 'incorrect horse battery'), 'wrong-passphrase');
    await failsWith(begin(place, PASSPHRASE, 'other'), 'other-account');
    await failsWith(begin(new FakePlace(), 'horse'), 'short-passphrase');
    expect(place.files).toEqual(before);
  });

  it('makes no second key beside packs whose key is missing, and a device puts the first back', async () => {
    const { place, keyring, a } = await synced();
    place.files.set(`key-${keyring.keys[0].id}.age`, new Uint8Array(3));
    await failsWith(begin(place), 'no-key');
    await a.sync();
    expect(await begin(place)).toEqual(keyring);
  });

  it('joins two beginnings once the passphrase is given again', async () => {
    const [one, two] = [await synced(), await devices()];
    await two.a.save('I keep bees');
    await two.a.sync();
    for (const [name, bytes] of two.place.files) one.place.files.set(name, bytes);
    await failsWith(one.a.sync(), 'other-key');
    const again = await deviceOn(one.place, await begin(one.place));
    await again.sync();
    expect((await again.texts()).sort()).toEqual(['I keep bees', 'I like tea']);
  });

  it('writes nothing under an old key to a place that was begun anew', async () => {
    const { place, a } = await synced();
    place.files.clear();
    await begin(place, 'a whole new passphrase');
    await failsWith(a.sync(), 'other-key');
    expect(place.files.size).toBe(1);
  });

  it.each([
    ['dav.example.com', 'bad-address'],
    ['ftp://example.com', 'bad-address'],
    ['https://me:secret@example.com', 'bad-address'],
    ['https://*.example.com', 'bad-address'],
    ['http://example.com/dav', 'insecure-address'],
    ['http://192.168.1.2.example.com', 'insecure-address'],
  ])('refuses the address %s', (address, cause) => {
    expect(() => readAddress(address)).toThrow(cause);
  });

  it.each(['https://example.com/dav/', 'http://192.168.1.2:5005/a', 'http://nas.local/a', 'http://nas/a'])(
    'takes the address %s',
    (address) => expect(readAddress(` ${address} `).href).toBe(address),
  );
});

describe('a place', () => {
  it('loses deleted words once every device has seen the deletion', async () => {
    const { place, keyring, all, a, b, tea } = await synced();
    await b.change(tea, { delivery: 'pinned' });
    await b.sync();
    await a.delete(tea);
    await a.sync();
    expect(await place.words(keyring)).toContain('I like tea');
    await settle(place, all);
    expect(await place.words(keyring)).not.toContain('I like tea');
  });

  it('revives nothing when its old files come back', async () => {
    const { place, keyring, all, a, tea, join } = await synced();
    const old = new Map(place.files);
    await a.delete(tea);
    await settle(place, all);
    place.files = old;
    await settle(place, [await join(), ...all]);
    expect(await place.words(keyring)).not.toContain('I like tea');
  });

  it('that is emptied empties no store, and is filled again', async () => {
    const { place, b, join } = await synced();
    place.files.clear();
    await b.sync();
    const newcomer = await join();
    await newcomer.sync();
    expect([await b.texts(), await newcomer.texts()]).toEqual([['I like tea'], ['I like tea']]);
    expect(await unlock(place, PASSPHRASE)).toBeDefined();
  });

  it('that is full still gives, keeps its old files, and takes the change later', async () => {
    const { place, all, a, b, tea } = await synced();
    await b.save('I keep bees');
    await b.sync();
    await a.change(tea, { text: 'I like green tea' });
    const before = new Map(place.files);
    place.failure = (method) => method === 'write' && 'full';
    await failsWith(a.sync(), 'full');
    expect(place.files).toEqual(before);
    expect(await a.texts()).toContain('I keep bees');
    place.failure = undefined;
    await settle(place, all);
    expect(await b.texts()).toContain('I like green tea');
  });

  it('has a damaged file named by others, and written again by its owner', async () => {
    const { place, a, b } = await devices();
    await a.save('I like tea');
    await a.sync();
    const [name] = place.packNames;
    place.files.set(name, place.files.get(name).slice(0, -5));
    await b.sync();
    await expect(b.sync()).rejects.toMatchObject({ fault: { cause: 'damaged', detail: name } });
    await a.sync();
    await b.sync();
    expect(await b.texts()).toEqual(['I like tea']);
  });

  it('has a conflicted copy read and cleared, and other files left alone', async () => {
    const { place, keyring, all, a, tea } = await synced();
    const [name] = place.packNames;
    place.files.set(name.replace('.age', ' (conflicted copy).age'), place.files.get(name));
    place.files.set('notes.txt', new Uint8Array(1));
    await a.delete(tea);
    await settle(place, all);
    expect(await place.words(keyring)).not.toContain('I like tea');
    expect(place.files.has('notes.txt')).toBe(true);
  });

  it('keeps what only a removed device held', async () => {
    const { place, a, b, join } = await synced();
    await a.save('I keep bees');
    await a.sync();
    await b.replica.removeDevice(a.id);
    expect(place.packNames.filter((name) => name.startsWith(a.id))).toEqual([]);
    expect(await b.replica.devices()).toMatchObject([{ id: b.id }]);
    const newcomer = await join();
    await newcomer.sync();
    expect(await newcomer.texts()).toEqual(['I like tea', 'I keep bees']);
  });

  it('is asked once by an idle device, takes kilobytes for a change, and keeps few files', async () => {
    const { place, a } = await devices(1);
    const many = Array.from({ length: 1500 }, () =>
      memory(crypto.randomUUID(), `I own ${crypto.randomUUID()}`),
    );
    await a.account.mutate((edit) => edit.apply({ put: many }));
    await a.sync();
    const requestsOf = async (act) => {
      await act();
      place.requests = [];
      await a.sync();
      return place.requests;
    };
    const uploadOf = async (act) => (await requestsOf(act)).reduce((sum, { size }) => sum + size, 0);
    const use = (one) => () =>
      a.account.mutate((edit) => edit.apply({ put: [withUseOrDrop(one, { at: 1, kind: 'used' })] }));
    expect(await requestsOf(() => {})).toMatchObject([{ method: 'list' }]);
    expect(await uploadOf(() => a.save('I like tea'))).toBeLessThan(1000);
    expect(await uploadOf(use(many[0]))).toBeLessThan(1000);
    expect(await uploadOf(() => a.delete(many[1]))).toBeLessThan(60_000);
    for (const one of many.slice(2, 40)) await requestsOf(use(one));
    expect(place.files.size).toBeLessThan(20);
  });
});
