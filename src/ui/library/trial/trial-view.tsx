import { useState } from 'preact/hooks';
import type { Note } from '../../../chat/preview';
import { memory as memoryStrings, trial as t } from '../../../i18n/strings';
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
import { Said } from '../../memory/said';
import { useCurrentPauses } from '../../status/pauses';
import { projectOptions } from '../names';
import { describeReason } from './reasons';
import './trial.css';

interface Explained {
  id: string;
  text: string;
  context?: string;
  why: string[];
}

/** `verdict` is what recall made of it, if it was recall that found it. */
function explain(note: Note, verdict: string): Explained {
  const { noteId, text, asides, kind, reasons, isAskFirst, isUnchecked } = note;
  const why = [
    isUnchecked ? memoryStrings.unchecked : isAskFirst && memoryStrings.askFirst,
    kind === 'memory' && verdict,
    kind === 'standing' && t.standing,
    kind === 'new' && t.anchor,
    ...reasons.map(describeReason),
  ];
  const context = asides.find((aside) => aside.kind === 'context')?.text;
  return { id: noteId, text, context, why: why.filter((reason) => typeof reason === 'string') };
}

function Matches({ matches }: { matches: Explained[] }) {
  return (
    <ul class="matches divided">
      {matches.map(({ id, text, context, why }) => (
        <li key={id} class="stack tight">
          <p class="words">
            <Said text={text} context={context} />
          </p>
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
  const offers = [
    ...preview.held.map((note) => explain(note, t.likely)),
    ...preview.offered.map((note) => explain(note, t.mayHelp)),
  ];
  const missed = nearMisses.map(({ memory, score, reasons }) => ({
    id: memory.id,
    text: memory.text,
    context: memory.context,
    why: [
      score < 0.01 ? t.unlikely : t.chance({ share: formatPercent(score) }),
      ...reasons.map(describeReason),
    ],
  }));
  return (
    <>
      <Section title={isStopped ? t.wouldGoIfOn : t.wouldGo} hint={preview.notes.length === 0 && t.nothing}>
        {preview.notes.length > 0 && (
          <Matches matches={preview.notes.map((note) => explain(note, t.likely))} />
        )}
      </Section>
      {offers.length > 0 && (
        <Section title={t.offered}>
          <Matches matches={offers} />
        </Section>
      )}
      {block && (
        <Section title={t.block} hint={t.tokens({ count: tokens })}>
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
