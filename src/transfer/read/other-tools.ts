import type { ListEntry } from '../items';
import { jsonRecords } from './json-records';
import { asArray, asFields, asId, asText, asTime, type Fields } from './values';

/** Where mem0 and the MCP memory server put their records, when a file is one object. */
const WRAPPERS = ['results', 'memories', 'entities', 'relations'];

/** A model wrote these, as it did Claude's own notes. */
const note = (text: string, at?: number): ListEntry => ({
  kind: 'entry',
  speaker: 'claude',
  text,
  at,
});

const spaced = (name: unknown): string => asText(name).replaceAll('_', ' ');

/** The records of a JSON document, taken out of those wrappers. */
export async function* unwrappedRecords(chunks: AsyncIterable<string>): AsyncGenerator<Fields> {
  for await (const value of jsonRecords(chunks)) {
    const record = asFields(value);
    const inner = 'format' in record ? [] : WRAPPERS.flatMap((name) => asArray(record[name]));
    yield* inner.length > 0 ? inner.map(asFields) : [record];
  }
}

/** A memory of mem0, or an entity or relation of the MCP memory server. Undefined for any other record. */
export function readOtherTool(record: Fields): ListEntry[] | undefined {
  const { memory, observations, relationType } = record;
  if (typeof memory === 'string') {
    return [note(memory, asTime(record.updated_at) ?? asTime(record.created_at))];
  }
  if (Array.isArray(observations)) {
    const name = asId(spaced(record.name));
    return observations.map(asText).map((text) => note(text && name ? `${name}: ${text}` : text));
  }
  if (typeof relationType !== 'string') return undefined;
  return [note([record.from, relationType, record.to].map(spaced).join(' '))];
}
