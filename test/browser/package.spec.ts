import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '@playwright/test';
import { filesIn } from '../../scripts/files';
import { builtFolder } from '../harness/extension';

const CODE_HOSTS = /jsdelivr|unpkg\.com|cdnjs|esm\.sh|skypack|googleapis|\/\/cdn\.|huggingface\.co\/(?!docs)/;

const files = () => filesIn(builtFolder()).map((file) => join(builtFolder(), file));
const read = (file: string) => readFileSync(join(builtFolder(), file), 'utf8');

test('the build is under 130 MB even unzipped', () => {
  expect(files().reduce((bytes, file) => bytes + statSync(file).size, 0)).toBeLessThan(130e6);
});

test("all that runs in claude.ai's page is under 64 KB gzipped", () => {
  const scripts = JSON.parse(read('manifest.json')).content_scripts.flatMap(({ js }) => js);
  expect(scripts.reduce((bytes, file) => bytes + gzipSync(read(file)).length, 0)).toBeLessThan(64_000);
});

test('no script, page or style names a place to fetch code or models from', () => {
  const code = files().filter((file) => /\.(m?js|html|css)$/.test(file));
  expect(code.length).toBeGreaterThan(10);
  expect(code.filter((file) => CODE_HOSTS.test(readFileSync(file, 'utf8')))).toEqual([]);
});

test('the base model is credited, with its licence', () => {
  const licences = read('LICENSES.txt');
  expect(licences).toContain(JSON.parse(readFileSync('training/base.json', 'utf8')).repository);
  expect(licences).toContain('Version 2.0, January 2004');
});
