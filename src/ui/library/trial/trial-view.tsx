import { useState } from 'preact/hooks';
import type { Note } from '../../../chat/preview';
import type { Overview, Trial } from '../../../protocol/library';
import { useSettledText } from '../../debounce';
import { engine } from '../../engine';
import { formatPercent } from '../../format';
import { focusOnMount } from '../../kit/focus';
import { Loading } from '../../kit/loading';
import { ErrorNotice, Notice } from '../../kit/notice';
import { Section } from '../../kit/section';
import { Select } from '../../kit/select';
import { useLive } from '../../live';
import { useCurrentPauses } from '../../status/pauses';
import { projectOptions } from '../names';
import { describeReason } from './reasons';
import { t } from './strings';
import './trial.css';

interface Explained {
  text: string;
  why: string[];
}

function explain({ text, kind, reasons }: Note): Explained {
  const why = reasons.map(describeReason);
  if (kind === 'standing') why.unshift(t.standing);
  if (kind === 'new') why.unshift(t.anchor);
  return { text, why };
}

function Matches({ matches }: { matches: Explained[] }) {
  return (
    <ul class="matches divided">
      {matches.map(({ text, why }) => (
        <li key={text} class="stack tight">
          <p class="words">{text}</p>
          <p class="row tight">
            {why.map((reason) => (
              <span key={reason} class="tag">
                {reason}
              </span>
            ))}
          </p>
        </li>
      ))}
    </ul>
  );
}

function Result({
  trial: { preview, block, tokens, nearMisses },
  isStopped,
}: {
  trial: Trial;
  isStopped: boolean;
}) {
  const missed = nearMisses.map(({ memory, score, reasons }) => ({
    text: memory.text,
    why: [t.match(formatPercent(score)), ...reasons.map(describeReason)],
  }));
  return (
    <>
      <Section title={isStopped ? t.wouldGoIfOn : t.wouldGo} hint={preview.notes.length === 0 && t.nothing}>
        {preview.notes.length > 0 && <Matches matches={preview.notes.map(explain)} />}
      </Section>
      {preview.held.length > 0 && (
        <Section title={t.held}>
          <Matches matches={preview.held.map(explain)} />
        </Section>
      )}
      {block && (
        <Section title={t.block} hint={t.tokens(tokens)}>
          <pre class="block">{block}</pre>
        </Section>
      )}
      {missed.length > 0 && (
        <Section title={t.nearMisses} hint={t.nearMissesHint}>
          <Matches matches={missed} />
        </Section>
      )}
    </>
  );
}

export function TrialView({ accountId, overview }: { accountId: string; overview: Overview }) {
  const [typed, setTyped] = useState('');
  const [projectId, setProjectId] = useState('');
  const isPaused = useCurrentPauses(overview.pauses).some(({ id }) => id === accountId || id === projectId);
  const isStopped = isPaused || !overview.settings.consented || !overview.settings.sending;
  const text = useSettledText(typed);
  const projects = projectOptions(useLive(() => engine.facets({ accountId }), []).value);
  const { value: trial, error } = useLive(
    async () => (text ? engine.tryPrompt({ accountId, text, ...(projectId && { projectId }) }) : undefined),
    [text, projectId],
  );

  return (
    <>
      <div class="prompt stack">
        <textarea
          ref={focusOnMount}
          aria-label={t.prompt}
          placeholder={t.placeholder}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        {projects.length > 0 && (
          <Select
            aria-label={t.where}
            value={projectId}
            options={[['', t.outsideProjects], ...projects]}
            onChange={setProjectId}
          />
        )}
      </div>
      {isStopped && <Notice tone="warning">{t.stopped}</Notice>}
      <ErrorNotice error={error} />
      {text && !trial && !error && <Loading />}
      {trial && <Result trial={trial} isStopped={isStopped} />}
    </>
  );
}
