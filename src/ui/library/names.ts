import { library as t } from '../../i18n/strings';
import type { Facets } from '../../protocol/browse';
import type { AccountInfo } from '../../protocol/library';
import type { Options } from '../kit/select';
import { cardName } from '../memory/card-name';

const SHORT_ID_LENGTH = 8;

export const accountName = ({ id, name, shownName }: AccountInfo): string =>
  name || shownName || t.unnamedAccount({ id: id.slice(0, SHORT_ID_LENGTH) });

export const projectOptions = (facets?: Facets): Options<string> =>
  facets?.projects.map(({ id, name }) => [id, cardName({ kind: 'project', id }, name)]) ?? [];
