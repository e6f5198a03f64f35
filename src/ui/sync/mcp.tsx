import { useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { mcp as t } from '../../i18n/strings';
import type { ShownPlace } from '../../protocol/sync';
import { IconButton } from '../kit/button';
import { Switch } from '../kit/field';
import { Section } from '../kit/section';
import { attempt, toast } from '../kit/toast';

const PROGRAM = 'claude-mem-mcp';

/** One word for a POSIX shell. */
const quoted = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function Step({ label, code }: { label: string; code: string }) {
  const copy = () => attempt(() => navigator.clipboard.writeText(code).then(() => toast(t.copied)));
  return (
    <div class="stack tight">
      <p>{label}</p>
      <div class="command">
        <pre>{code}</pre>
        <IconButton icon="copy" label={t.copy({ step: label })} onClick={copy} />
      </div>
    </div>
  );
}

export function Mcp({ accountId, place }: { accountId: string; place: ShownPlace | undefined }) {
  const [allowsRemember, setAllowsRemember] = useState(false);
  if (!place) return <Section title={t.title} hint={t.needsSync} />;
  const { version } = browser.runtime.getManifest();
  const where =
    place.kind === 'webdav'
      ? ['--url', place.url, `--user=${place.user}`]
      : ['--folder', `/path/to/${place.name}`];
  const args = ['serve', '--account', accountId, ...(allowsRemember ? ['--allow-remember'] : [])];
  const config = { mcpServers: { 'claude-mem': { command: PROGRAM, args } } };
  return (
    <Section title={t.title} hint={t.about}>
      <Step
        label={t.install}
        code={`npm run pack:mcp\nnpm install -g --ignore-scripts ./.output/${PROGRAM}-${version}.tgz`}
      />
      <Step
        label={t.join[place.kind]}
        code={[PROGRAM, 'setup', '--account', accountId, ...where].map(quoted).join(' ')}
      />
      <Switch
        label={t.allowRemember}
        hint={t.allowRememberHint}
        checked={allowsRemember}
        onChange={setAllowsRemember}
      />
      <Step label={t.code} code={`claude mcp add --scope user claude-mem -- ${PROGRAM} ${args.join(' ')}`} />
      <Step label={t.desktop} code={JSON.stringify(config, null, 2)} />
    </Section>
  );
}
