import { newId } from './names';

export type Bytes = Uint8Array<ArrayBuffer>;

export interface PlacedFile {
  name: string;
  size: number;
}

/** One flat folder in storage that the user has. Every method rejects with a `SyncError`. */
export interface Place {
  list(): Promise<PlacedFile[]>;
  /** Undefined if it is gone. */
  read(name: string): Promise<Bytes | undefined>;
  write(name: string, bytes: Bytes): Promise<void>;
  /** A file that is gone already is no fault. */
  remove(name: string): Promise<void>;
}

export async function testWriting(place: Place): Promise<void> {
  const name = `test-${newId()}`;
  await place.write(name, new Uint8Array(1));
  await place.remove(name);
}
