import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bare, normalise } from '../lang/text';

const hash = (text: string): string => bytesToHex(sha256(utf8ToBytes(text))).slice(0, 32);

/** Identifies a message. `text` must be block-free and redacted, so that the hash can't confirm a guessed secret. */
export const sourceKey = (chatId: string, text: string): string => hash(`${chatId}\n${normalise(text)}`);

/** Identifies a statement apart from any message, as an exported line has it. */
export const textKey = (text: string): string => hash(`text ${bare(text)}`);
