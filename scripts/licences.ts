import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BASE } from './models/published';

/** Dependencies of transformers.js that only Node uses. */
const NOT_SHIPPED = ['onnxruntime-node', 'sharp'];
const APACHE_LICENCE = 'node_modules/@huggingface/transformers/LICENSE';
const RULE = `\n\n${'='.repeat(80)}\n\n`;

const read = (path: string) => readFileSync(path, 'utf8').trim();
const manifestIn = (folder: string) => JSON.parse(read(join(folder, 'package.json')));

/** The folders of the runtime dependencies, and of theirs in turn. */
function shippedPackages(more: string[]): string[] {
  const folders = new Set(['.', ...more.map((name) => join('node_modules', name))]);
  for (const folder of folders) {
    for (const name of Object.keys(manifestIn(folder).dependencies ?? {})) {
      if (NOT_SHIPPED.includes(name) || name.startsWith('@types/')) continue;
      const nested = join(folder, 'node_modules', name);
      folders.add(existsSync(nested) ? nested : join('node_modules', name));
    }
  }
  return [...folders].slice(1).sort();
}

function packageNotice(folder: string): string {
  const { name, version, license, author } = manifestIn(folder);
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => read(join(folder, file)));
  const credit = texts.length > 0 ? texts : [`By ${author?.name ?? author ?? `the ${name} authors`}.`];
  return [`${name} ${version} (${license})`, ...credit].join('\n\n');
}

function modelNotice(): string {
  const { repository, revision, publisher } = BASE;
  return [
    `The files in models/ are made from ${repository}, revision ${revision}, by ${publisher}, under the Apache License 2.0.`,
    'It was changed: fine-tuned, converted to ONNX, quantised, and in one copy cut to fewer layers.',
    read(APACHE_LICENCE),
  ].join('\n\n');
}

/** Our licence, then the credits and licences of every model and library in the package, with `more` libraries. */
export function licences(more: string[] = []): string {
  return `${[read('LICENSE'), modelNotice(), ...shippedPackages(more).map(packageNotice)].join(RULE)}\n`;
}
