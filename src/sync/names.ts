import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

// A file is written once, under a random name. What follows the name is a carrier's mark on a conflicted copy.
const PACK = /^([0-9a-f]{16})-[0-9a-f]{16}.*\.age$/;
const KEY = /^key-([0-9a-f]{16}).*\.age$/;
const ID_BYTES = 8;

export const newId = (): string => bytesToHex(randomBytes(ID_BYTES));

export const newPackName = (deviceId: string): string => `${deviceId}-${newId()}.age`;
export const keyName = (keyId: string): string => `key-${keyId}.age`;

/** Both are undefined for any other file, which is left alone. */
export const deviceOfPack = (name: string): string | undefined => PACK.exec(name)?.[1];
export const idOfKey = (name: string): string | undefined => KEY.exec(name)?.[1];
