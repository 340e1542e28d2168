import './mini.css';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { GameRoute } from '../../games/game-route.tsx';
import { lazy } from '../../kit/loading/lazy.tsx';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { boardWords } from '../../locales/en/board.ts';
import { miniWords } from '../../locales/en/mini.ts';
import { BoardGame } from '../game/game.tsx';
import { Top } from '../game/top.tsx';
import NextTarget from '../medals/next-target.tsx';
import { parOf } from '../modes/mini.tsx';
import { Shifts } from '../play/figures.tsx';
import MeldList from '../play/meld-list.tsx';
import { BoardInPlay } from '../play/play.tsx';
import type { GameProps, PlayProps } from '../play/props.ts';
import { puzzleName, storeCourseMedal } from './course.ts';
import { Demonstration } from './demonstration.tsx';
import { DeadEndNote, StartAgainButton } from './notes.tsx';
import { setUpMini } from './set-up.ts';

const Result = lazy(() => import('./result.tsx'));

export default function MiniScreen({ path }: ScreenProps): JSX.Element {
  return (
    <GameRoute game="mini" path={path}>
      {(slot) => <BoardGame mode="mini" slot={slot} Play={Mini} Result={Result} />}
    </GameRoute>
  );
}

function Mini(game: GameProps): JSX.Element {
  const { controller } = game;
  const { askForHint, example } = useMemo(() => setUpMini(controller), [controller]);
  const turn = controller.turn.value;
  const { melds } = turn.view;

  // The cleared board stays on show for a while, and the player may leave before the result.
  useLayoutEffect(() => storeCourseMedal(turn), [turn]);

  return (
    <BoardInPlay
      controller={controller}
      top={
        <Top
          {...game}
          name={puzzleName(controller.save)}
          target={<MedalInReach {...game} />}
          onHint={askForHint}
        >
          <ShiftsAndPar controller={controller} />
        </Top>
      }
      strip={<Demonstration controller={controller} example={example} />}
      aside={melds.length > 0 && <MeldList melds={melds} outcomeOf={() => ''} />}
      guide={null}
      actions={<StartAgainButton controller={controller} />}
      idle={<Idle controller={controller} />}
    />
  );
}

/** Until par is passed it would only repeat the par. It is there all along, since it also stores the day's medal. */
function MedalInReach(game: GameProps): JSX.Element {
  const { view } = game.controller.turn.value;
  return (
    <div hidden={view.shifts <= parOf(view)}>
      <NextTarget {...game} />
    </div>
  );
}

function ShiftsAndPar({ controller }: PlayProps): JSX.Element {
  const { view } = controller.turn.value;
  return (
    <>
      <Shifts class="lead" count={view.shifts} label={boardWords.value.shiftsUsed(view.shifts)} />
      <p class="mini-par">{miniWords.value.par(parOf(view))}</p>
    </>
  );
}

function Idle({ controller }: PlayProps): JSX.Element {
  const words = miniWords.value;
  const { view } = controller.turn.value;
  if (view.mini?.deadEnd) return <DeadEndNote controller={controller} />;
  return <p class="note muted">{parOf(view) === 0 ? words.promptToTrace : words.prompt}</p>;
}
