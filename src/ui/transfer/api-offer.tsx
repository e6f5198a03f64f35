import { transfer as t } from '../../i18n/strings';
import type { ImportStatus } from '../../protocol/transfer';
import { awaitsApi } from '../../transfer/staging';
import { formatDollars } from '../format';
import { Button } from '../kit/button';
import { Notice } from '../kit/notice';
import { session } from './session';

/** The only way by which an import reaches the API. It needs the files, so it shows in the tab that picked them. */
export function ApiOffer({ status: { files, apiCost } }: { status: ImportStatus }) {
  const withMessages = files.filter(awaitsApi);
  const picked = withMessages.flatMap(({ id }) => session.files.get(id) ?? []);
  if (apiCost === undefined || picked.length < withMessages.length) return null;
  return (
    <Notice
      actions={
        <Button small onClick={() => session.readWithApi(picked)}>
          {t.acceptCost}
        </Button>
      }
    >
      {t.apiOffer({ cost: formatDollars(apiCost) })}
    </Notice>
  );
}
