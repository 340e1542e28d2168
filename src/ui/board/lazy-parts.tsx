import type { JSX } from 'preact';
import { lazy } from '../shared/lazy.tsx';
import type { PlayProps } from './play.tsx';

// None of these is needed before the first move, so none is in the first load.

const Ledger = lazy(() => import('./ledger.tsx'), { optional: true });

export function LazyLedger({ controller }: PlayProps): JSX.Element | null {
  const { melds } = controller.turn.value.view;
  return melds.length > 0 ? <Ledger melds={melds} /> : null;
}
