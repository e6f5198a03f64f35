/** How far below the setting a statement may fall and still wait for review. */
export const NEAR_MISS = 0.2;

/** Only the user's own request earns 1. */
export const MAX_CONFIDENCE = 0.95;
