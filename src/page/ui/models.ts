import type { PageSession } from '../session';

export const isKeywordsOnly = ({ state }: PageSession): boolean =>
  state?.models === 'missing' || state?.models === 'failed';
