const ACCOUNT_COOKIE = /(?:^|;\s*)lastActiveOrg=(?:"|%22)?([\w-]+)/;

/** The active organisation's id; undefined when logged out. No event marks a change, so ask each time. */
export function readAccount(): string | undefined {
  return ACCOUNT_COOKIE.exec(document.cookie)?.[1];
}
