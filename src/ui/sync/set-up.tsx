import { useState } from 'preact/hooks';
import { kit, sync as t } from '../../i18n/strings';
import { requestAccess } from '../../protocol/access';
import { dropFolder, keepFolder, type PickedFolder } from '../../protocol/folders';
import type { PlaceChoice, SyncStatus } from '../../protocol/sync';
import { faultOf, SyncError, type SyncFault } from '../../sync/fault';
import { MAX_DEVICE_NAME_LENGTH, MIN_PASSPHRASE_LENGTH } from '../../sync/format';
import { readAddress } from '../../sync/places/address';
import { engine } from '../engine';
import { Button } from '../kit/button';
import { Field } from '../kit/field';
import { Section } from '../kit/section';
import { optionsOf, Select } from '../kit/select';
import { attempt, toast } from '../kit/toast';
import { CAN_PICK_FOLDER, pickFolder } from './access';
import { FaultNotice } from './fault-notice';

interface SetUpProps {
  accountId: string;
  /** What is set now, if sync is on. */
  current: SyncStatus | null;
  onClose(): void;
}

type Typed = Record<'url' | 'user' | 'password' | 'passphrase' | 'deviceName', string>;

function typedAtFirst(current: SyncStatus | null): Typed {
  const { url = '', user = '' } = current?.place.kind === 'webdav' ? current.place : {};
  return { url, user, password: '', passphrase: '', deviceName: current?.deviceName ?? '' };
}

export function SetUp({ accountId, current, onClose }: SetUpProps) {
  const [kind, setKind] = useState(current?.place.kind ?? 'webdav');
  const [typed, setTyped] = useState(typedAtFirst(current));
  const [folder, setFolder] = useState<PickedFolder>();
  const [showsPassphrase, setShowsPassphrase] = useState(false);
  const [isTesting, setTesting] = useState(false);
  const [fault, setFault] = useState<SyncFault>();

  async function chosenPlace(): Promise<PlaceChoice> {
    if (kind === 'folder' && folder) return { kind, name: folder.name, folderId: await keepFolder(folder) };
    const url = readAddress(typed.url).href;
    if (!(await requestAccess(url))) throw new SyncError('no-access');
    return { kind: 'webdav', url, user: typed.user.trim(), password: typed.password };
  }

  async function turnOn(): Promise<void> {
    const place = await chosenPlace().catch((error) => setFault(faultOf(error)));
    if (!place) return;
    const { passphrase, deviceName } = typed;
    const outcome = await engine.turnOnSync({ accountId, place, passphrase, deviceName });
    setFault(outcome.fault);
    if (outcome.fault) return place.kind === 'folder' ? dropFolder(place.folderId) : undefined;
    toast(t.turnedOn);
    onClose();
  }

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isTesting) return;
    setFault(undefined);
    setTesting(true);
    await attempt(turnOn);
    setTesting(false);
  }

  const input = (name: keyof Typed) => ({
    value: typed[name],
    autocomplete: 'off',
    spellcheck: false,
    onInput: ({ currentTarget: { value } }: { currentTarget: HTMLInputElement }) =>
      setTyped((old) => ({ ...old, [name]: value })),
  });

  return (
    <form class="sync-form" onSubmit={submit}>
      <Section title={t.setUp} hint={t.setUpHint}>
        {CAN_PICK_FOLDER && (
          <Field label={t.place} hint={t.kindHints[kind]}>
            {(control) => (
              <Select {...control} value={kind} options={optionsOf(t.kinds)} onChange={setKind} />
            )}
          </Field>
        )}
        {kind === 'webdav' ? (
          <>
            <Field label={t.url} hint={t.urlHint}>
              {(control) => (
                <input
                  {...control}
                  {...input('url')}
                  required
                  placeholder="https://example.com/dav/claude-mem"
                />
              )}
            </Field>
            <Field label={t.user}>{(control) => <input {...control} {...input('user')} />}</Field>
            <Field label={t.password} hint={t.passwordHint}>
              {(control) => <input {...control} {...input('password')} type="password" />}
            </Field>
          </>
        ) : (
          <div class="field">
            <div class="grow">
              {folder?.name ?? t.noFolder}
              <p>{t.folderHint}</p>
            </div>
            <Button onClick={async () => setFolder((await attempt(pickFolder)) ?? folder)}>
              {t.pickFolder}
            </Button>
          </div>
        )}
        <Field label={t.passphrase} hint={t.passphraseHint({ min: MIN_PASSPHRASE_LENGTH })}>
          {(control) => (
            <div class="row">
              <input
                {...control}
                {...input('passphrase')}
                required
                type={(showsPassphrase ? 'text' : 'password') as 'password'}
              />
              <Button onClick={() => setShowsPassphrase(!showsPassphrase)}>
                {showsPassphrase ? t.hide : t.show}
              </Button>
            </div>
          )}
        </Field>
        <Field label={t.deviceName}>
          {(control) => (
            <input
              {...control}
              {...input('deviceName')}
              required
              maxLength={MAX_DEVICE_NAME_LENGTH}
              placeholder={t.deviceNameSample}
            />
          )}
        </Field>
        <FaultNotice fault={fault} />
        <div class="row">
          <Button look="primary" type="submit" aria-busy={isTesting} disabled={kind === 'folder' && !folder}>
            {isTesting ? t.testing : t.turnOn}
          </Button>
          {current && <Button onClick={onClose}>{kit.cancel}</Button>}
        </div>
      </Section>
    </form>
  );
}
