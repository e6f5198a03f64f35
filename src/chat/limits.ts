export const DEFAULT_TOKEN_BUDGET = 400;

/** Keeps the anchored style's protocol within 280 tokens in either language. */
export const MAX_ROLE_LENGTH = 100;
