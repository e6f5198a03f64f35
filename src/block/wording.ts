import type { BlockWording } from '../lang/block-wording';
import { en } from '../lang/en/block';
import type { Language } from '../lang/text';
import { zh } from '../lang/zh/block';

export const WORDING: Record<Language, BlockWording> = { en, zh };
