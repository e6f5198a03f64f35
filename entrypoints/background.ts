import { defineBackground } from 'wxt/utils/define-background';
import { eventPageHome, offscreenHome } from '../src/background/engine-home';
import { listen } from '../src/background/listen';

export default defineBackground({
  type: 'module',
  main: () => listen(import.meta.env.FIREFOX ? eventPageHome() : offscreenHome()),
});
