import type { JSONContent } from '@tiptap/core';

const settle = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const account = /lastActiveOrg=([^;]+)/.exec(document.cookie)?.[1];
const opening = indexedDB.open('drafts');
opening.onupgradeneeded = () => opening.result.createObjectStore('drafts');
const database = settle(opening);
const drafts = async () => (await database).transaction('drafts', 'readwrite').objectStore('drafts');

export async function saveDraft(key: string, draft: JSONContent | undefined): Promise<void> {
  (await drafts()).put(draft, `${account} ${key}`);
}

export async function loadDraft(key: string): Promise<JSONContent | undefined> {
  return settle((await drafts()).get(`${account} ${key}`));
}
