import type { JSX } from 'preact';
import { MEDALS } from '../../../games/types.ts';
import { readChallenge } from '../../../store/challenges.ts';
import { MedalShape } from '../../kit/controls/medal-shape.tsx';
import { reportCrash } from '../../kit/loading/crash.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import type { GameProps, PlayProps } from '../play/props.ts';
import { useHasMoved, useMelds } from '../play/use-turn.ts';

// None of these is needed before the first move, so none is in the first load.

const MeldList = lazy(() => import('../play/meld-list.tsx'), { optional: true });
const MedalBar = lazy(() => import('../medals/medal-bar.tsx'), { optional: true });
const Count = lazy(() => import('../count/count.tsx'), { optional: true });
const Challenge = lazy(() => import('../../sharing/challenge.tsx'), { optional: true });

export function LazyChallenge({ slot, controller }: GameProps): JSX.Element | null {
  const challenge = useLoaded(() => readChallenge(slot), [slot]);
  return challenge ? <Challenge slot={slot} rules={controller.turn.value.view.rules} /> : null;
}

export function LazyMeldList({ controller }: PlayProps): JSX.Element | null {
  const melds = useMelds(controller);
  return melds.length > 0 ? <MeldList melds={melds} /> : null;
}

/** The band keeps its room from the start, so that the first move does not move the board. */
export function LazyMedalBar({ controller }: PlayProps): JSX.Element {
  const hasMoved = useHasMoved(controller);
  return <div class="medal-band">{hasMoved ? <MedalBar controller={controller} /> : <MedalsAhead />}</div>;
}

/** Shows what the band is for, while the search for the targets has yet to load. */
function MedalsAhead(): JSX.Element {
  return (
    <div class="medals-ahead">
      {MEDALS.map((medal) => (
        <MedalShape key={medal} medal={medal} />
      ))}
    </div>
  );
}

/** It loads as the first trace begins, in case that is the first move. */
export function LazyCount({ controller }: PlayProps): JSX.Element | null {
  const isWanted = useHasMoved(controller) || controller.scene.trace.value.length > 0;
  return isWanted ? <Count controller={controller} /> : null;
}

export const askLazilyForHint = (game: GameProps): Promise<void> =>
  import('../hints/hints.tsx').then((hints) => hints.askForHint(game)).catch(reportCrash);
