/** What a file held. */
const CONTENT_COUNTS = [
  'claudeChats',
  'chatgptChats',
  'messages',
  'tokens',
  'entries',
  'backups',
  'backupMemories',
  'backupDeletes',
  'keptChats',
] as const;

/** Why something in it was passed over. */
export const SKIP_COUNTS = [
  'known',
  'secrets',
  'otherPeople',
  'notToRemember',
  'chatsNotKept',
  'tooLong',
  'otherBranches',
  'retired',
  'vagueDates',
  'missedByApi',
  'unknownBlocks',
  'unknownFields',
  'unreadable',
] as const;

export type Count = (typeof CONTENT_COUNTS)[number] | (typeof SKIP_COUNTS)[number];
export type Tally = Partial<Record<Count, number>>;

export function count(tally: Tally, what: Count, amount = 1): void {
  if (amount > 0) tally[what] = (tally[what] ?? 0) + amount;
}

export function sumTallies(tallies: readonly Tally[]): Tally {
  const sum: Tally = {};
  for (const tally of tallies) {
    for (const what of [...CONTENT_COUNTS, ...SKIP_COUNTS]) count(sum, what, tally[what] ?? 0);
  }
  return sum;
}
