import { locale } from '../../i18n/locale';
import { transfer as t } from '../../i18n/strings';
import { formatPercent } from '../format';
import { Button } from '../kit/button';
import { type FileProgress, session } from './session';

const MINUTE = 60;
const SECONDS_STEP = 5;

function formatDuration(seconds: number): string {
  const [amount, unit] =
    seconds > MINUTE
      ? [Math.round(seconds / MINUTE), 'minute']
      : [Math.ceil(seconds / SECONDS_STEP) * SECONDS_STEP, 'second'];
  return amount.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });
}

export function ReadingProgress({ name, share, secondsLeft, queued, awaitsAccount, found }: FileProgress) {
  const details = [
    formatPercent(share),
    secondsLeft === undefined ? t.estimating : t.timeLeft({ time: formatDuration(secondsLeft) }),
    ...(found ? [t.found({ count: found.count })] : []),
    ...(queued > 0 ? [t.queued({ count: queued })] : []),
  ];
  return (
    <div class="import-row">
      <div class="grow">
        <p class="file-name" role="status">
          {awaitsAccount ? t.awaitsAccount : t.reading({ name })}
        </p>
        <progress aria-label={t.reading({ name })} value={share} />
        <p class="muted small">{awaitsAccount ? name : details.join(' · ')}</p>
        {found?.latest.map((text) => (
          <p key={text} class="words small">
            {text}
          </p>
        ))}
      </div>
      <Button small onClick={() => session.cancel()}>
        {t.cancel}
      </Button>
    </div>
  );
}
