import { LIST_WORDS as EN } from '../../lang/en/lists';
import { LIST_WORDS as ZH } from '../../lang/zh/lists';
import { SAMPLE_ROWS } from './columns';

const SEPARATOR = /[,;\t|，]/;
const ADDRESS = /^(?:https?|android):\/\/\S+$/i;
const TOKEN = /^(?![\d./:-]+$)[!-~]{3,}$/;

const toName = (cell: string): string =>
  cell
    .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .replace(/[\s_*-]+/g, ' ')
    .trim()
    .toLowerCase();

function isHeader(cells: string[]): boolean {
  const names = cells.map(toName);
  const has = (role: 'secretColumn' | 'loginColumn') =>
    names.some((name) => EN[role].test(name) || ZH[role].test(name));
  return has('secretColumn') && has('loginColumn');
}

/** An address, then a user and a password. Tags are plain words, and a password seldom is. */
const isLogin = (cells: string[]): boolean =>
  cells.some((cell, column) => {
    const [user = '', password = ''] = cells.slice(column + 1, column + 3);
    return ADDRESS.test(cell) && TOKEN.test(user) && TOKEN.test(password) && /[^A-Za-z]/.test(password);
  });

/**
 * Whether a list holds a password manager's table, whatever its separator. A password alone in a cell has no
 * words around it by which the secret guard could tell it.
 */
export function isPasswordTable(text: string): boolean {
  const rows = text
    .split('\n')
    .map((line) => line.split(SEPARATOR).map((cell) => cell.trim().replace(/^"|"$/g, '')))
    .filter((cells) => cells.length > 1);
  const sample = rows.slice(0, SAMPLE_ROWS);
  return rows.slice(0, -1).some(isHeader) || sample.filter(isLogin).length * 2 > sample.length;
}
