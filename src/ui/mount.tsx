import { type ComponentType, render } from 'preact';
import { locale } from '../i18n/locale';
import { ignoreRepeatedClicks } from './kit/double-click';
import { keepFocusInPlace } from './kit/focus';
import { InOwnPage } from './kit/private-text';
import './styles/index.css';

export function mount(Page: ComponentType): void {
  document.documentElement.lang = locale;
  ignoreRepeatedClicks();
  keepFocusInPlace();
  render(
    <InOwnPage.Provider value={true}>
      <Page />
    </InOwnPage.Provider>,
    document.body,
  );
}
