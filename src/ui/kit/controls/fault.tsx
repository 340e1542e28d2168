import './fault.css';
import type { ComponentChildren, JSX } from 'preact';
import { WARNING } from '../icons/pages.ts';
import { Icon } from './button.tsx';

/** Says why something did not work. */
export function Fault({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    <div class="fault-note" role="alert">
      <Icon path={WARNING} />
      <p>{children}</p>
    </div>
  );
}
