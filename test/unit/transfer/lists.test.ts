import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { writeCsv } from '../../../src/transfer/write/csv';
import { writeMarkdown } from '../../../src/transfer/write/markdown';
import { faultOf, memory, read } from './samples';

const [A, B, C] = ['I cycle to work', 'We ship on Fridays, never Mondays', '我住在成都'];
const textsOf = async (content: string, name: string) => (await read(new File([content], name))).texts;

describe('a list of lines', () => {
  const forms = {
    plain: `${A}\n${B}\n${C}`,
    'byte-order mark and Windows line ends': `\ufeff${A}\r\n\r\n${B}  \r\n${C}\r\n`,
    'old Mac line ends': `${A}\r${B}\r${C}`,
    bullets: `- ${A}\n* ${B}\n•\t${C}`,
    'bullets from a word processor': `•\t${A}\n•\t${B}\n•\t${C}`,
    numbers: `1. ${A}\n2) ${B}\n3、${C}`,
    checkboxes: `- [x] ${A}\n- [ ] ${B}\n  - ${C}`,
    headings: `# Me\n\n## Work\n- ${A}\n\n---\n**Team**\n- ${B}\n\nHome\n====\n- ${C}`,
    'front matter': `---\ntitle: Me\ntags:\n  - a\n---\n${A}\n${B}\n${C}`,
    'a lead-in': `Saved memories:\n\n1. ${A}\n2. ${B}\n3. ${C}`,
    'a wrapped bullet': `- ${A}\n- We ship on Fridays,\n  never Mondays\n- ${C}`,
    "an assistant's dated dump": `\`\`\`\n[2025-03-01] - ${A}\n[unknown] - ${B}\n[2025-04-01]. ${C}\n\`\`\``,
    'a Markdown table': `| Type | Memory |\n|---|---|\n| a | ${A} |\n| b | ${B} |\n| c | ${C} |`,
    'CSV under another name': `Export\n\ntext,type\n${A},a\n"${B}",b\n${C},c`,
    'cells from a spreadsheet': `${A}\t2026-01-01\n${B}\t2026-01-02\n${C}\t2026-01-03`,
    'our block and invisible marks': `<claude\u200b-mem>\n[m1 context] Old. (2026-01-01, 0.90)\n</claude-mem>\n\n${A}\u202e\n\x1b[31m${B}\x1b[0m\n${C}\0`,
  };
  it.each(Object.entries(forms))('reads the same with %s', async (_form, content) => {
    expect(await textsOf(content, 'list.txt')).toEqual([A, B, C]);
  });

  it.each([
    ['list.txt', 'Writing a book about childhood memories', `\n${A}\n${C}`],
    ['list.csv', 'Writing a book about childhood memories', `\n${A}\n${C}`],
    ['list.txt', 'My memories', `\n\n${A}\n${C}`],
    ['list.txt', 'Training for a marathon', `\n\n- ${A}\n- ${C}`],
  ])('in %s, shows unticked a first line such as %j', async (name, first, rest) => {
    const { items, texts } = await read(new File([first + rest], name));
    expect(texts).toEqual([first, A, C]);
    expect(items.filter(({ doubtful }) => doubtful)).toEqual([items[0]]);
  });

  it('keeps words that only look like markup', async () => {
    const lines = [
      'Allergic to peanuts',
      '-5 °C is too cold for me',
      '1.5 litres a day',
      '#1 rule: test',
      '[urgent] Call Bo',
      '"Less is more" is my motto',
    ];
    expect(await textsOf(lines.join('\n'), 'list.md')).toEqual(lines);
  });

  it.each([
    ['Meeting notes go in Notion', 'Columns to log: id, text, date', A],
    ['用飞书记笔记', C],
    ['Tabs\tover spaces'],
  ])('takes no title or header out of %s', async (...lines) => {
    expect(await textsOf(lines.join('\n'), 'list.txt')).toEqual(lines);
  });

  it('takes the date that a line gives', async () => {
    const { items } = await read(new File([`[2025-03-01] - ${A}`], 'list.txt'));
    expect(items[0].at).toBe(new Date(2025, 2, 1, 12).getTime());
  });
});

describe('a table', () => {
  const forms = {
    'a header': `text,type\n${A},context\n"${B}",decision\n${C},context\n`,
    'no header': `${A},context\n"${B}",decision\n${C},fact\n`,
    'one column': `${A}\n"${B}"\n${C}`,
    'one column and unquoted commas': `Memory\n${A}\n${B}\n${C}`,
    'an unquoted comma': `memory,type\n${A},context\n${B},decision\n${C},context`,
    semicolons: `\ufeffNr;Memory\r\n1;${A}\r\n;\r\n2;${B}\r\n3;${C}\r\n;\r\n`,
    'semicolons and no header': `${A};context\n${B};decision\n${C};context`,
    tabs: `id\tcontent\n1\t${A}\n2\t${B}\n3\t${C}`,
    'a separator line': `sep=;\n内容;类型\n${A};a\n${B};b\n${C};c`,
    'a title': `Memories,,\n,,\nDate,Text,Tag\n,${A},\n,"${B}",x\n,${C},y`,
    'a title over one column': `Things about Sam\n\nMemory\n${A}\n"${B}"\n${C}`,
    'a title and no header': `Sam 2026,\n${A},a\n"${B}",b\n${C},c`,
    'export details': `Exported,2026-01-02\nRows,3\n\ntext,type\n${A},a\n"${B}",b\n${C},c`,
    'a header in other words': `Category,What to keep\nwork,${A}\nwork,"${B}"\nhome,${C}`,
    'a header in another language': `Datum;Eintrag\n01.02.2026;${A}\n02.02.2026;${B}\n03.02.2026;${C}`,
    'comments above it': `# Exported: 2026-01-02\n# Source: notes\n${A}\n"${B}"\n${C}`,
    'spaces and no header': `${A}, work\n"${B}", team\n${C}, home`,
    'a notes column': `Note\n${A}\n"${B}"\n${C}`,
    'spaces after the commas': `type, text\na, ${A}\nb, "${B}"\nc, ${C}`,
  };
  it.each(Object.entries(forms))('reads the same with %s', async (_form, content) => {
    expect(await textsOf(content, 'list.CSV')).toEqual([A, B, C]);
  });

  it('does not take a category for a header', async () => {
    const rows = `${A},home\nBlog posts under 800 words,content\n${C},home`;
    expect(await textsOf(rows, 'list.csv')).toEqual([A, 'Blog posts under 800 words', C]);
  });

  it('leaves unticked a first line that may be a title', async () => {
    const { items } = await read(new File([`Spring report\n\n${A}\n${C}`], 'list.csv'));
    expect(items.map((item) => item.doubtful)).toEqual([true, false, false]);
  });

  it('keeps a cell of several lines as one memory', async () => {
    expect(await textsOf('text\r\n"Two\r\n""lines"""\r\nOne', 'list.csv')).toEqual(['Two\n"lines"', 'One']);
  });

  it('does not guess at a date that could be read two ways', async () => {
    const { items, tally } = await read(
      new File([`text,date\n${A},01/02/2026\n${C},3 Feb 2026`], 'list.csv'),
    );
    expect(items.map((item) => item.at)).toEqual([undefined, new Date(2026, 1, 3, 12).getTime()]);
    expect(tally.vagueDates).toBe(1);
  });

  it.each([
    ['no-entries', 'text,type\n'],
    ['no-text-column', '1,2\n3,4\n'],
    ['open-quote', `text\n${A}\n"We ship on`],
  ])('is refused as %s', async (cause, content) => {
    expect(await faultOf(new File([content], 'list.csv'))).toMatchObject({ cause });
  });
});

describe('our own exports', () => {
  const awkward = [
    '=1+1',
    '+44 is my code',
    '-5 is cold',
    '@bo reviews',
    "'=quoted",
    ' =spaced',
    'a;=1+1',
    '＝1',
    'Say "hi", twice',
    '<img src=x> ![a](b) \\<b> ]\\(',
    '- [2020-01-01] nested',
    '# no heading',
  ];
  const memories = awkward.map((text, index) => memory(`id-${index}`, text, { subject: '=cmd|x' }));
  const headings = {
    title: 'Me',
    project: 'Project',
    preference: 'P',
    context: 'C',
    decision: 'D',
    entity: 'E',
  };

  it('hold no cell that a spreadsheet would run', () => {
    const cells = Papa.parse(writeCsv([...memories, memory('m', '=A1\nsecond line')])).data.flat();
    expect(cells.length).toBeGreaterThan(awkward.length);
    expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
  });

  it('hold no live HTML or image in Markdown', () => {
    expect(writeMarkdown(memories, headings)).not.toMatch(/(?<!\\)<\w|\]\(/);
  });

  it('read back word for word, without what no longer holds', async () => {
    const all = [...memories, memory('old', 'We use MySQL', { state: 'superseded' })];
    const trimmed = (texts: string[]) => texts.map((text) => text.trim());
    expect(trimmed(await textsOf(writeCsv(all), 'memories.csv'))).toEqual(trimmed(awkward));
    expect(trimmed(await textsOf(writeMarkdown(all, headings), 'memories.md'))).toEqual(trimmed(awkward));
  });

  it('carry the id, type, date and project through CSV', async () => {
    const original = memory('id-1', A, { type: 'preference', projectId: 'p1', subject: 'Acme' });
    const { items } = await read(new File([writeCsv([original])], 'memories.csv'));
    expect(items).toMatchObject([
      { memoryId: 'id-1', type: 'preference', at: original.saidAt, projectId: 'p1', subject: 'Acme' },
    ]);
  });
});
