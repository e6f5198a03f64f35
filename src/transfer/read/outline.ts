import { opensTheList } from './title';

const HEADING_MARKS = /^#+/;
const DECORATION = /^[#*_【\s]+|[*_】:：\s]{1,8}$/g;
/** Below every Markdown heading. */
const PLAIN_HEADING = 7;
const LEAD_IN = 8;

/** The headings, lead-in and parent bullets that stand over the line being read. */
export class Outline {
  private open: { depth: number; label: string }[] = [];

  get labels(): string[] {
    return this.open.map(({ label }) => label);
  }

  get hasLeadIn(): boolean {
    return this.open.some(({ depth }) => depth === LEAD_IN);
  }

  /** A heading or a lead-in. */
  openLabel(line: string): void {
    const isLeadIn = /[:：][*_]*$/.test(line);
    this.push(HEADING_MARKS.exec(line)?.[0].length ?? (isLeadIn ? LEAD_IN : PLAIN_HEADING), line);
  }

  openBullet(indent: number, text: string): void {
    this.push(LEAD_IN + 1 + indent, text);
  }

  closeBullets(indent: number): void {
    this.close(LEAD_IN + 1 + indent);
  }

  closeLeadIn(): void {
    this.close(LEAD_IN);
  }

  private push(depth: number, line: string): void {
    this.close(depth);
    const label = line.replace(DECORATION, '');
    if (label && !opensTheList(label)) this.open.push({ depth, label });
  }

  private close(depth: number): void {
    this.open = this.open.filter((outer) => outer.depth < depth);
  }
}
