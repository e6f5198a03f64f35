import { expectAccessible } from '../harness/axe';
import { expect, test } from '../harness/test';
import { seedSample } from './ui/sample';

/** Names that stay in Latin letters. */
const NAMES =
  /claude(-mem|\.ai)?|anthropic|api|token|python|javascript|postgresql|mysql|rust|\b[\da-f-]{8,}\b/gi;

const PAGES = {
  'welcome.html': '记忆已开启',
  'popup.html': '待确认 2',
  'library.html': '关于我',
  'library.html#memories': '10 条记忆',
  'library.html#inbox': '2 条待确认',
  'library.html#conflicts': '两条都对',
  'library.html#insights': '最常见的类型',
  'library.html#accounts': '当前显示',
  'library.html#settings': '此账号有 14 条记忆',
};

test('a Chinese browser gets Chinese pages, which are as accessible in the dark', async ({
  extension,
  accountId,
}) => {
  await seedSample(extension, accountId, 'zh');
  const page = await extension.context.newPage();
  await page.addInitScript(() => Object.defineProperty(navigator, 'language', { value: 'zh-CN' }));
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const [path, words] of Object.entries(PAGES)) {
    await page.goto(`${extension.origin}/${path}`);
    await expect(page.getByText(words)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-CN');
    expect((await page.locator('body').innerText()).replace(NAMES, '')).not.toMatch(/[a-z]+ [a-z]+ [a-z]+/i);
    await expectAccessible(page);
  }
});
