import { insights as t } from '../../../i18n/strings';
import type { RecentSend } from '../../../protocol/browse';
import { engine } from '../../engine';
import { formatDate } from '../../format';
import { Button } from '../../kit/button';
import { Section } from '../../kit/section';
import { optionsOf } from '../../kit/select';
import { attempt } from '../../kit/toast';
import { Said } from '../../memory/said';
import { ChatLink } from '../chat-link';

export function RecentSends({ accountId, sends }: { accountId: string; sends: RecentSend[] }) {
  if (sends.length === 0) return <Section title={t.sends} hint={t.noSends} />;
  return (
    <Section title={t.sends} hint={t.sendsHint}>
      <ul class="divided">
        {sends.map(({ turnId, memoryId, ...send }) => (
          <li key={turnId + memoryId} class="row">
            <div class="grow">
              <p class="words">
                <Said text={send.text} context={send.context} />
              </p>
              <p class="row muted small">
                {formatDate(send.at)} <ChatLink to={send} />
              </p>
            </div>
            {optionsOf(t.marks).map(([mark, label]) => (
              <Button
                key={mark}
                small
                icon={mark === 'right' ? 'check' : 'close'}
                aria-pressed={send.mark === mark}
                onClick={() => attempt(() => engine.markSend({ accountId, turnId, memoryId, mark }))}
              >
                {label}
              </Button>
            ))}
          </li>
        ))}
      </ul>
    </Section>
  );
}
