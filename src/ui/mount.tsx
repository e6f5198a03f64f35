import { type ComponentType, render } from 'preact';
import { ignoreRepeatedClicks } from './kit/double-click';
import { keepFocusInPlace } from './kit/focus';
import { locale } from './locale';
import './styles/index.css';

export function mount(Page: ComponentType): void {
  document.documentElement.lang = locale;
  ignoreRepeatedClicks();
  keepFocusInPlace();
  render(<Page />, document.body);
}
