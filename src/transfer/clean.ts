import { stripBlocks } from '../block/block';
import { stripInvisible } from '../lang/text';

/** Stripping the escape character alone would leave "[31m" behind. */
const TERMINAL_COLOUR = /[^\P{Cc}\s]\[[\d;]{1,20}m/gu;

/** Text from a file, without our blocks or invisible characters. Those go first, since they could hide a tag. */
export function cleanText(text: string): string {
  return stripBlocks(stripInvisible(text.replace(TERMINAL_COLOUR, '')));
}
