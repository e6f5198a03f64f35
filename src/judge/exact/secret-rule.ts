import { compileCues } from '../../lang/cues';
import { SECRETS as EN } from '../../lang/en/secrets';
import { SECRETS as ZH } from '../../lang/zh/secrets';

/** A rule's pattern is bounded, or starts only at the edge of a word, so that it runs in linear time. */
export interface SecretRule {
  /** Its group `secret` is what gets hidden; without one, the whole match. */
  pattern: RegExp;
  accepts?: (secret: string, match: RegExpExecArray) => boolean;
}

export const SECRETS = compileCues(EN, ZH);

export function rule(pattern: RegExp | string, accepts?: SecretRule['accepts']): SecretRule {
  const isLiteral = typeof pattern !== 'string';
  return { pattern: new RegExp(pattern, isLiteral ? `gd${pattern.flags}` : 'gdi'), accepts };
}

const LOOK_BACK = 40;

export const textBefore = (match: RegExpExecArray): string =>
  match.input.slice(Math.max(0, match.index - LOOK_BACK), match.index);
