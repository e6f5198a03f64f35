import { insights as t, typeNames } from '../../../i18n/strings';
import type { Insights } from '../../../protocol/browse';
import { engine } from '../../engine';
import { formatDollars, formatNumber } from '../../format';
import { Unanswered } from '../../kit/loading';
import { Section } from '../../kit/section';
import { useLive } from '../../live';
import { Chart } from './chart';
import { RecentSends } from './recent-sends';
import './insights.css';

const turnRange = (from: number, to?: number) =>
  to === from ? t.turns({ turn: from }) : `${from}${to ? `–${to}` : '+'}`;

function Figure({ label, value, note }: { label: string; value: string; note?: string }) {
  return (
    <div class="card">
      <dt class="muted">{label}</dt>
      <dd>{value}</dd>
      {note && <dd class="muted small">{note}</dd>}
    </div>
  );
}

function Figures({ accountId, insights }: { accountId: string; insights: Insights }) {
  const { types, messages, messagesWithBlock, tokensAdded } = insights;
  const dollars = useLive(() => engine.claudeStatus({ accountId }), [accountId]).value?.spent;
  const active = types.reduce((sum, { count }) => sum + count, 0);
  const perMessage =
    messagesWithBlock > 0 ? t.perMessage({ count: Math.round(tokensAdded / messagesWithBlock) }) : undefined;
  return (
    <dl class="figures">
      <Figure label={t.active} value={formatNumber(active)} />
      <Figure
        label={t.messages}
        value={formatNumber(messagesWithBlock)}
        note={t.outOf({ count: messages })}
      />
      <Figure label={t.tokens} value={formatNumber(tokensAdded)} note={perMessage} />
      {dollars !== undefined && <Figure label={t.cost} value={formatDollars(dollars)} note={t.thisMonth} />}
    </dl>
  );
}

export function InsightsView({ accountId }: { accountId: string }) {
  const { value: insights, error } = useLive(() => engine.insights({ accountId }), []);
  if (!insights) return <Unanswered error={error} />;

  const types = insights.types.map(({ type, count }) => ({ label: typeNames[type], value: count, type }));
  const needed = insights.neededAt.map(({ from, to, count }) => ({
    label: turnRange(from, to),
    value: count,
  }));
  const unwanted = insights.unwanted.map(({ text, drops, forgotten, times }) => ({
    label: text,
    value: times,
    figure: [drops > 0 && t.drops({ count: drops }), forgotten && t.forgotten].filter(Boolean).join(' · '),
  }));

  return (
    <>
      <Figures accountId={accountId} insights={insights} />
      <div class="charts">
        <Section title={t.types}>
          <Chart shape="bars" bars={types} />
        </Section>
        <Section title={t.needed}>
          <Chart shape="columns" bars={needed} />
        </Section>
      </div>
      <Section title={t.unwanted} hint={unwanted.length === 0 && t.noUnwanted}>
        {unwanted.length > 0 && <Chart shape="captioned-bars" bars={unwanted} />}
      </Section>
      <RecentSends accountId={accountId} sends={insights.recentSends} />
    </>
  );
}
