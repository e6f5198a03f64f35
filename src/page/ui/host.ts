import { type ComponentChild, render } from 'preact';
import { locale } from '../../i18n/locale';
import { site } from '../../site';
import { protect } from './shield';
import styles from './styles/index.css?inline';

const TAG = 'claude-mem-ui';

/** An element of ours in the site's page. Its shadow root is closed, so the page has no handle on what it shows. */
export interface Host {
  element: HTMLElement;
  render(content: ComponentChild): void;
  remove(): void;
}

/** Gives a shadow root or a frame's body our styles, and returns the node to render into. */
export function createStyledRoot(parent: ParentNode): HTMLElement {
  const style = document.createElement('style');
  style.textContent = styles;
  const container = document.createElement('div');
  container.className = 'root';
  container.lang = locale;
  container.dataset.theme = site.theme();
  parent.append(style, container);
  return container;
}

/** `place` is `inline` for a host in the flow of the page, and `over` for one that takes no room. */
export function createHost(place: 'inline' | 'over'): Host {
  const element = document.createElement(TAG);
  element.dataset.place = place;
  const root = element.attachShadow({ mode: 'closed' });
  protect(root);
  const container = createStyledRoot(root);
  root.addEventListener('click', (event) => event.stopPropagation());
  // A click on a control leaves the focus, and any selection, where the user had it.
  root.addEventListener('mousedown', (event) => event.preventDefault());
  const stopTheme = site.watchTheme((theme) => {
    container.dataset.theme = theme;
  });
  return {
    element,
    render: (content) => render(content, container),
    remove() {
      stopTheme();
      render(null, container);
      element.remove();
    },
  };
}
