import { readdirSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { loadModels } from '../../scripts/models/node';
import { languageOf } from '../../src/lang/text';
import { memoise } from './memoise';
import { type Depth, evaluateRecall, evaluateUnrelated, type Figures, type Run } from './recall';
import type { StoreRow } from './recall-store';
import { readRows } from './rows';

const USAGE =
  'Usage: npm run eval -- DIR [--json] [--errors] [--only PREFIX] [--depth keywords|fused] [--as-chats]';
const DEPTHS: Depth[] = ['keywords', 'fused'];
const LABEL_WIDTH = 26;
const CELL_WIDTH = 13;
const EXTENSION = '.jsonl';
const KINDS = ['recall', 'unrelated', 'extract', 'update', 'lives', 'guards', 'chats'] as const;

const kindOf = (name: string) => KINDS.find((kind) => name === kind || name.startsWith(`${kind}-`));

/** The files of one folder, by name without the extension. */
class Folder {
  readonly names: string[];

  constructor(private readonly path: string) {
    this.names = readdirSync(path)
      .filter((file) => file.endsWith(EXTENSION))
      .map((file) => basename(file, EXTENSION))
      .sort();
  }

  rows<Row>(name: string): Row[] {
    return readRows<Row>(join(this.path, name + EXTENSION));
  }

  prompts(name: string): string[] {
    return this.rows<{ text: string }>(name).map(({ text }) => text);
  }

  /** The language that a file of prompts is named for, or else written in. */
  languageOf(name: string): string {
    return /-(en|zh)(?:-|$)/.exec(name)?.[1] ?? languageOf(this.prompts(name).join(''));
  }

  unrelatedIn(lang: string): string[] {
    return this.namesOf('unrelated')
      .filter((name) => this.languageOf(name) === lang)
      .flatMap((name) => this.prompts(name));
  }

  storesIn(lang: string): StoreRow[] {
    return this.namesOf('recall')
      .flatMap((name) => this.rows<StoreRow>(name))
      .filter((row) => row.lang === lang);
  }

  private namesOf(kind: string): string[] {
    return this.names.filter((name) => kindOf(name) === kind);
  }
}

async function evaluate(folder: Folder, name: string, run: Run): Promise<Figures> {
  switch (kindOf(name)) {
    case 'recall':
      if (run.asChats) return (await import('./chats')).evaluateStoresAsChats(folder.rows(name), run);
      return evaluateRecall(folder.rows(name), (lang) => folder.unrelatedIn(lang), run);
    case 'unrelated':
      return evaluateUnrelated(folder.prompts(name), folder.storesIn(folder.languageOf(name)), run);
    case 'extract':
      return (await import('./extract')).evaluateExtraction(folder.rows(name), run.models);
    case 'lives':
      return (await import('./lives')).evaluateLives(folder.rows(name), run);
    case 'chats':
      return (await import('./chats')).evaluateChats(folder.rows(name), run);
    case 'guards':
      return (await import('./guards')).evaluateGuards(folder.rows(name), run);
    default:
      return (await import('./update')).evaluateUpdates(folder.rows(name), run.models);
  }
}

/** A file's figures on one line, and those of each design that it is compared with on a line below. */
function describe(name: string, figures: Figures): string {
  const lines = new Map<string, string>();
  for (const [key, value] of Object.entries(figures)) {
    const [figure = '', design] = key.split('.').reverse();
    const label = design ? `  ${design}` : name;
    const cell = `${figure} ${Number.isInteger(value) ? value : value.toFixed(3)}`.padEnd(CELL_WIDTH);
    lines.set(label, `${lines.get(label) ?? label.padEnd(LABEL_WIDTH)} ${cell}`);
  }
  return [...lines.values()].map((line) => line.trimEnd()).join('\n') || name;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      json: { type: 'boolean' },
      errors: { type: 'boolean' },
      'as-chats': { type: 'boolean' },
      only: { type: 'string', default: '' },
      depth: { type: 'string', default: 'fused' },
    },
  });
  const [path] = positionals;
  const depth = DEPTHS.find((known) => known === values.depth);
  if (!path || positionals.length > 1 || !depth) throw new Error(USAGE);

  // npm runs a script in the package's folder, and names the caller's in INIT_CWD.
  const folder = new Folder(resolve(process.env.INIT_CWD ?? '.', path));
  const names = folder.names.filter((name) => kindOf(name) && name.startsWith(values.only));
  if (names.length === 0) {
    throw new Error(`${path} has no ${values.only}*${EXTENSION} file of a known kind (${KINDS.join(', ')}).`);
  }

  const report = values.json ? console.error : console.log;
  const tell = values.errors ? report : () => {};
  const run = {
    models: memoise(await loadModels()),
    depth,
    queries: new Map(),
    tell,
    asChats: values['as-chats'],
  };
  const results: Record<string, Figures> = {};
  for (const name of names) {
    results[name] = await evaluate(folder, name, run);
    report(describe(name, results[name]));
  }
  if (values.json) console.log(JSON.stringify(results));
}

try {
  await main();
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
