import { expect, test } from '../harness/test';

test('the record of requests shows one to a host other than the site', async ({ extension, site }) => {
  const url = 'https://api.anthropic.com/v1/models';
  site.anthropic = (_request, response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end();
  await extension.foreignRequests();
  await (await extension.ownPage()).evaluate((target) => fetch(target).then(({ ok }) => ok), url);
  expect(await extension.foreignRequests()).toEqual([url]);
  expect(await extension.foreignRequests()).toEqual([]);
});
