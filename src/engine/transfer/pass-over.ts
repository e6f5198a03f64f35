import { uniteSources } from '../../memory/sources';
import type { Sighting } from '../../transfer/staging';
import type { Account } from '../account';
import type { Edit } from '../edit';

/** Keeps words from being stored or offered again, until the import is undone. They share its one tombstone. */
export function passOver(account: Account, edit: Edit, sightings: Sighting[], batchId: string): void {
  if (sightings.length === 0) return;
  const earlier = edit.tombstones.get(batchId) ?? account.graves.get(batchId);
  const sources = sightings.map(({ candidate, provenance }) => ({
    key: provenance.key,
    span: candidate.span,
  }));
  edit.apply({
    tombstones: [{ id: batchId, at: Date.now(), sources: uniteSources(earlier?.sources ?? [], sources) }],
  });
}
