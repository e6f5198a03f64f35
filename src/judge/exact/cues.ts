import { compileCues } from '../../lang/cues';
import { ANCHORS as EN_ANCHORS } from '../../lang/en/anchors';
import { CLAUSES as EN_CLAUSES } from '../../lang/en/clauses';
import { FRAMES as EN_FRAMES } from '../../lang/en/frames';
import { INSTRUCTIONS as EN_INSTRUCTIONS } from '../../lang/en/instructions';
import { ANCHORS as ZH_ANCHORS } from '../../lang/zh/anchors';
import { CLAUSES as ZH_CLAUSES } from '../../lang/zh/clauses';
import { FRAMES as ZH_FRAMES } from '../../lang/zh/frames';
import { INSTRUCTIONS as ZH_INSTRUCTIONS } from '../../lang/zh/instructions';

export const ANCHORS = compileCues(EN_ANCHORS, ZH_ANCHORS);
export const CLAUSES = compileCues(EN_CLAUSES, ZH_CLAUSES);
export const FRAMES = compileCues(EN_FRAMES, ZH_FRAMES);
export const INSTRUCTIONS = compileCues(EN_INSTRUCTIONS, ZH_INSTRUCTIONS);
