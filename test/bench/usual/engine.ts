const worker = new Worker('worker.js', { type: 'module' });

chrome.runtime.onMessage.addListener((message, _sender, respond) => {
  if (message === 'start') return false;
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => respond(data);
  worker.postMessage(message, [port2]);
  return true;
});
