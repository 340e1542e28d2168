import type { JSX } from 'preact';
import { readChallenge } from '../../store/challenges.ts';
import { reportCrash } from '../app/dead-ends.tsx';
import { boardWords } from '../locales/en/board.ts';
import { Button } from '../shared/button.tsx';
import { BULB } from '../shared/icons.ts';
import { lazy } from '../shared/lazy.tsx';
import { useLoaded } from '../shared/use-loaded.ts';
import type { GameProps, PlayProps } from './props.ts';

// None of these is needed before the first move, so none is in the first load.

const Ledger = lazy(() => import('./ledger.tsx'), { optional: true });
const NextTarget = lazy(() => import('../solver/next-target.tsx'), { optional: true });
const Challenge = lazy(() => import('../share/challenge.tsx'), { optional: true });

export function LazyChallenge({ slot }: Pick<GameProps, 'slot'>): JSX.Element | null {
  return useLoaded(() => readChallenge(slot), [slot]) ? <Challenge slot={slot} /> : null;
}

export function LazyLedger({ controller }: PlayProps): JSX.Element | null {
  const { melds } = controller.turn.value.view;
  return melds.length > 0 ? <Ledger melds={melds} /> : null;
}

export function LazyTarget(game: GameProps): JSX.Element | null {
  return game.controller.turn.value.play.moves.length > 0 ? <NextTarget {...game} /> : null;
}

export function HintButton(game: GameProps): JSX.Element {
  const ask = (): unknown =>
    import('../solver/hints.tsx').then((hints) => hints.askForHint(game)).catch(reportCrash);
  return <Button bare icon={BULB} label={boardWords.value.hint} onClick={ask} />;
}
