async function start(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({ url: 'engine.html', reasons: ['WORKERS'], justification: 'Model' });
}

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  if (message !== 'start') return false;
  void start().then(respond);
  return true;
});
