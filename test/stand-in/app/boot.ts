import type { Boot } from '../model';

export const boot: Boot = JSON.parse(document.getElementById('boot')?.textContent ?? '');
export const { switches } = boot;

export const isMerged = () => switches.generation === 'merged';

const scramble = (name: string) => `x-${[...name].reverse().join('')}`;
const keepsNames = switches.renamed === 'nothing' || switches.renamed === 'test-ids';

// Whatever an extension might select by goes through these, so that a switch can rename it.
export const testId = (id: string) => ({ 'data-testid': switches.renamed === 'nothing' ? id : scramble(id) });
export const knownClass = (names: string) => (keepsNames ? names : '');
export const known = (attributes: object) => (keepsNames ? attributes : {});
export const aria = (attributes: object) => (switches.renamed === 'roles' ? {} : attributes);
