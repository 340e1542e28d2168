import './emblem.css';
import type { JSX } from 'preact';
import { Icon } from '../controls/button.tsx';

/** The large picture at the head of a page. */
export function Emblem({ icon }: { readonly icon: string }): JSX.Element {
  return (
    <span class="page-emblem">
      <Icon path={icon} />
    </span>
  );
}
