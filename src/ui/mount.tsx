import { type ComponentType, render } from 'preact';
import { locale } from './locale';
import './styles/index.css';

export function mount(Page: ComponentType): void {
  document.documentElement.lang = locale;
  render(<Page />, document.body);
}
