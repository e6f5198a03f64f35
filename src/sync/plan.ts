import { paced } from '../util/paced';
import { differsInUsesOnly, type KnownPack } from './pack';

/** About 50 KB, which is what a deletion rewrites. 100,000 memories make 200 files. */
export const ENTRIES_A_PACK = 500;
/** With more than this many packs under half full, they are written again as one. */
const MAX_SMALL_PACKS = 12;

type Fingerprints = ReadonlyMap<string, string>;

async function currentIn(packs: readonly KnownPack[], current: Fingerprints): Promise<Set<string>> {
  const ids = new Set<string>();
  for await (const { held } of paced(packs))
    for (const [id, fingerprint] of Object.entries(held)) if (current.get(id) === fingerprint) ids.add(id);
  return ids;
}

/** The ids whose entries no pack holds as they are now. */
export async function lackingIn(packs: readonly KnownPack[], current: Fingerprints): Promise<string[]> {
  const held = await currentIn(packs, current);
  return [...current.keys()].filter((id) => !held.has(id));
}

/**
 * What a device must write so that the place holds all that it does, and which of its own packs must then go:
 * any with an entry that has changed, since that may hold words which are now erased.
 */
export async function planWrites(
  own: readonly KnownPack[],
  others: readonly KnownPack[],
  current: Fingerprints,
): Promise<{ write: string[]; retire: KnownPack[] }> {
  const outdated: KnownPack[] = [];
  const small: KnownPack[] = [];
  for await (const pack of paced(own)) {
    const held = Object.entries(pack.held);
    const inUse = held.filter(([id, fingerprint]) => current.get(id) === fingerprint).length;
    if (held.some(([id, fingerprint]) => !differsInUsesOnly(fingerprint, current.get(id))))
      outdated.push(pack);
    else if (inUse < ENTRIES_A_PACK / 2) small.push(pack);
  }
  const retire = small.length > MAX_SMALL_PACKS ? [...outdated, ...small] : outdated;
  const kept = own.filter((pack) => !retire.includes(pack));
  // Carried over even if another device holds them too: it may be retiring its copy at this moment.
  const stays = await currentIn(kept, current);
  const carried = [...(await currentIn(retire, current))].filter((id) => !stays.has(id));
  return { write: [...new Set([...(await lackingIn([...kept, ...others], current)), ...carried])], retire };
}
