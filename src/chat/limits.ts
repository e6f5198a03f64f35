export const DEFAULT_TOKEN_BUDGET = 400;
/** The block's opening line takes about half of it. */
export const MIN_TOKEN_BUDGET = 120;

/** Keeps the anchored style's protocol within 280 tokens in either language. */
export const MAX_ROLE_LENGTH = 100;
