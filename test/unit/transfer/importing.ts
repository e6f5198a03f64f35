import { resolveObjectURL } from 'node:buffer';
import { fingerprint } from '../../../src/transfer/fingerprint';
import { runEngine } from '../engine/running';
import { read } from './samples';

export const list = (...lines: string[]) => new File([lines.join('\n')], 'list.txt');

const types = { preference: 'P', context: 'C', decision: 'D', entity: 'E' };
const headings = { ...types, title: 'What to know about me', project: 'Project' };

/** An engine, with the steps that the import view takes. */
export async function start(id?: string, build = {}) {
  const running = await runEngine(id, build);
  const { api, accountId } = running;
  async function stage(file: File) {
    const ofFile = { accountId, fileId: await fingerprint(file) };
    await api.openImport({ ...ofFile, name: file.name, viaApi: false });
    let from = 0;
    const { settings } = await api.overview();
    for (const batch of (await read(file, undefined, settings.keepChats)).batches) {
      // Twice, as after an answer that was lost.
      await Promise.all([1, 2].map(() => api.stageImport({ ...ofFile, ...batch, from })));
      from += batch.items.length;
    }
    return api.importStatus({ accountId });
  }
  const add = () => api.addImport({ accountId });
  const rows = (group: string) => api.listStaged({ accountId, group, limit: 50 });
  const exported = async (format = 'backup', withChats = false) =>
    resolveObjectURL(await api.exportStore({ accountId, format, headings, withChats })).text();
  const backup = async () => new File([await exported()], 'backup.json');
  return { ...running, stage, add, rows, exported, backup, take: (file: File) => stage(file).then(add) };
}
