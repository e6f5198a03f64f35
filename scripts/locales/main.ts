import { compileLocales } from './compile';

compileLocales();
