import { isOverridden } from './history';
import type { Memory } from './record';

/** Whether a memory holds in a project, or outside any when `projectId` is undefined. */
export const inScope = (memory: Memory, projectId: string | undefined): boolean =>
  memory.projectId === undefined ? !isOverridden(memory, projectId) : memory.projectId === projectId;
