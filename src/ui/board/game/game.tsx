import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Mode } from '../../../engine/board/types.ts';
import { freshBoardPlay } from '../../../games/board-play.ts';
import type { Slot } from '../../../games/types.ts';
import { stopOfferingTutorial } from '../../games/tutorial-offer.tsx';
import { useSavedGame } from '../../games/use-saved-game.ts';
import { lazy } from '../../kit/loading/lazy.tsx';
import { reducedMotion } from '../../kit/styles/appearance.ts';
import { openBoard } from '../play/controller.ts';
import { pointsToCome } from '../play/points-to-come.ts';
import type { GameProps } from '../play/props.ts';
import { useTurn } from '../play/use-turn.ts';
import type { ResultProps } from './result.tsx';

const UsualResult = lazy(() => import('./result.tsx'));

/** How long the last move stays on show before the result: after its count, or for the walker's run. */
const LAST_LOOK_MS = { ended: 0, 'played-out': 700, 'last-meld': 700, won: 2300 };

interface BoardGameProps {
  readonly mode: Mode;
  readonly slot: Slot;
  readonly Play: ComponentType<GameProps>;
  readonly Result?: ComponentType<ResultProps>;
}

/** Opens a slot's save, and shows the game or, once it is over, its result. */
export function BoardGame({ mode, ...game }: BoardGameProps): JSX.Element {
  const controller = useSavedGame(game.slot, freshBoardPlay(mode, game.slot), openBoard);
  return controller ? <OpenGame {...game} controller={controller} /> : <main aria-busy="true" />;
}

function OpenGame({
  Play,
  Result = UsualResult,
  ...game
}: GameProps & Omit<BoardGameProps, 'mode'>): JSX.Element {
  const { controller } = game;
  const over = useTurn(controller, ({ view }) => view.over);
  const isCounting = over !== null && pointsToCome.value !== null;
  const [ending, setEnding] = useState<'playing' | 'just-now' | 'earlier'>(over ? 'earlier' : 'playing');

  useLayoutEffect(() => {
    if (!over) return setEnding('playing');
    stopOfferingTutorial(game.slot.game);
    if (isCounting) return;
    const showResult = (): void => setEnding((was) => (was === 'playing' ? 'just-now' : was));
    const timer = setTimeout(showResult, reducedMotion.peek() ? 0 : LAST_LOOK_MS[over]);
    return () => clearTimeout(timer);
  }, [over, isCounting, game.slot.game]);

  return over && ending !== 'playing' ? (
    <Result {...game} hasJustEnded={ending === 'just-now'} />
  ) : (
    <Play {...game} />
  );
}
