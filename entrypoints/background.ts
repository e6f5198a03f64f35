import { defineBackground } from 'wxt/utils/define-background';
import { eventPageHost, offscreenHost } from '../src/background/engine-host';
import { listen } from '../src/background/listen';

export default defineBackground({
  type: 'module',
  main: () => listen(import.meta.env.FIREFOX ? eventPageHost() : offscreenHost()),
});
