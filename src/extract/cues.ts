import { compileCues } from '../lang/cues';
import { ANCHORS as EN_ANCHORS } from '../lang/en/anchors';
import { CLAUSES as EN_CLAUSES } from '../lang/en/clauses';
import { FRAMES as EN_FRAMES } from '../lang/en/frames';
import { KINDS as EN_KINDS } from '../lang/en/kinds';
import { TRAITS as EN_TRAITS } from '../lang/en/traits';
import { ANCHORS as ZH_ANCHORS } from '../lang/zh/anchors';
import { CLAUSES as ZH_CLAUSES } from '../lang/zh/clauses';
import { FRAMES as ZH_FRAMES } from '../lang/zh/frames';
import { KINDS as ZH_KINDS } from '../lang/zh/kinds';
import { TRAITS as ZH_TRAITS } from '../lang/zh/traits';

export const ANCHORS = compileCues(EN_ANCHORS, ZH_ANCHORS);
export const CLAUSES = compileCues(EN_CLAUSES, ZH_CLAUSES);
export const FRAMES = compileCues(EN_FRAMES, ZH_FRAMES);
export const KINDS = compileCues(EN_KINDS, ZH_KINDS);
export const TRAITS = compileCues(EN_TRAITS, ZH_TRAITS);
