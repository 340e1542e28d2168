import type { JSX } from 'preact';
import { readChallenge } from '../../../store/challenges.ts';
import { reportCrash } from '../../kit/loading/crash.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import type { GameProps, PlayProps } from '../play/props.ts';
import { useMelds, useTurn } from '../play/use-turn.ts';

// None of these is needed before the first move, so none is in the first load.

const MeldList = lazy(() => import('../play/meld-list.tsx'), { optional: true });
const NextTarget = lazy(() => import('../medals/next-target.tsx'), { optional: true });
const Challenge = lazy(() => import('../../sharing/challenge.tsx'), { optional: true });

export function LazyChallenge({ slot, controller }: GameProps): JSX.Element | null {
  const challenge = useLoaded(() => readChallenge(slot), [slot]);
  return challenge ? <Challenge slot={slot} rules={controller.turn.value.view.rules} /> : null;
}

export function LazyMeldList({ controller }: PlayProps): JSX.Element | null {
  const melds = useMelds(controller);
  return melds.length > 0 ? <MeldList melds={melds} /> : null;
}

export function LazyTarget(game: GameProps): JSX.Element | null {
  const hasMoved = useTurn(game.controller, ({ play }) => play.moves.length > 0);
  return hasMoved ? <NextTarget {...game} /> : null;
}

export const askLazilyForHint = (game: GameProps): Promise<void> =>
  import('../hints/hints.tsx').then((hints) => hints.askForHint(game)).catch(reportCrash);
