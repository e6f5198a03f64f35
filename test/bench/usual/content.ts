import { beginLookup } from '../in-browser/lookups';

const started = chrome.runtime.sendMessage('start');
const inMemory = new URLSearchParams(location.search).has('in-memory');

addEventListener('input', async ({ target }) => {
  const draft = (target as Element).textContent;
  if (!draft) return;
  const finish = beginLookup(draft);
  await started;
  const accountId = /lastActiveOrg=([^;]+)/.exec(document.cookie)?.[1];
  const { result, error } = await chrome.runtime.sendMessage({ accountId, draft, inMemory });
  if (error || result.length === 0) throw new Error(error ?? 'The store is empty.');
  finish('fused');
});
