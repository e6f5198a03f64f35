import { LIST_WORDS as EN } from '../../lang/en/lists';
import { LIST_WORDS as ZH } from '../../lang/zh/lists';
import type { ListEntry } from '../items';
import { unescapeMarkdown } from '../write/markdown';
import { asId } from './values';

const HEADING = /^(#{1,3}) (.+)$/;
const PROJECT = new RegExp(`^(?:${EN.projectHeading}|${ZH.projectHeading}) (\\S+)$`, 'i');
const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Follows the headings of our own Markdown. In other files "Project Orion" names no project of claude.ai. */
export class OwnHeadings {
  /** What holds for the lines under the latest heading. */
  scope: Pick<ListEntry, 'projectId' | 'subject'> = {};
  private hasOurTitle = false;

  /** Whether the line is one of them. */
  read(line: string): boolean {
    const [, marks, name = ''] = HEADING.exec(line) ?? [];
    if (!marks) return false;
    if (marks === '#') this.hasOurTitle = [EN.ownTitle, ZH.ownTitle].includes(name.toLowerCase());
    if (marks !== '###') {
      const id = PROJECT.exec(name)?.[1];
      this.scope = id && (this.hasOurTitle || UUID.test(id)) ? { projectId: asId(id) } : {};
    }
    const isOurs = this.hasOurTitle || this.scope.projectId !== undefined;
    if (isOurs && marks === '###') this.scope = { ...this.scope, subject: asId(unescapeMarkdown(name)) };
    return isOurs;
  }
}
