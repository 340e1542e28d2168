import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { BoardTurn } from '../../../engine/board/types.ts';
import { GameRoute } from '../../games/game-route.tsx';
import { isTutorialOnOffer, TutorialOffer } from '../../games/tutorial-offer.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { FOOTSTEPS } from '../../kit/icons/board.ts';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { boardWords } from '../../locales/en/board.ts';
import { mazeWords } from '../../locales/en/maze.ts';
import { BoardGame } from '../game/game.tsx';
import { Top } from '../game/top.tsx';
import NextTarget from '../medals/next-target.tsx';
import MeldList from '../play/meld-list.tsx';
import { BoardInPlay } from '../play/play.tsx';
import type { GameProps, PlayProps } from '../play/props.ts';
import { useHasMoved, useMelds, useTurn } from '../play/use-turn.ts';
import { walkByHand } from './footsteps.ts';
import { GateStrip, KeyPicture } from './gates.tsx';
import type { MazeScenery } from './scenery.ts';
import { setUpMaze } from './set-up.ts';
import { MazeStanding } from './standing.tsx';

export default function MazeScreen({ path }: ScreenProps): JSX.Element {
  return (
    <GameRoute game="maze" path={path}>
      {(slot) => <BoardGame mode="maze" slot={slot} Play={Maze} />}
    </GameRoute>
  );
}

function Maze(game: GameProps): JSX.Element {
  const { controller } = game;
  const scenery = useMemo(() => setUpMaze(controller), [controller]);
  return (
    <BoardInPlay
      controller={controller}
      top={
        <Top {...game} target={<Target controller={controller} />}>
          <MazeStanding controller={controller} />
        </Top>
      }
      strip={<Strip controller={controller} scenery={scenery} />}
      aside={<Keys controller={controller} />}
      idle={<Idle controller={controller} />}
    />
  );
}

/** The search for par waits for the first move. */
function Target({ controller }: PlayProps): JSX.Element | null {
  return useHasMoved(controller) ? <NextTarget controller={controller} /> : null;
}

function Keys({ controller }: PlayProps): JSX.Element | null {
  const melds = useMelds(controller);
  const { gateOpened } = boardWords.value;
  return melds.length > 0 ? <MeldList melds={melds} outcomeOf={(gate) => gateOpened(gate + 1)} /> : null;
}

const gatesOpened = ({ view }: BoardTurn): number => view.maze?.opened ?? 0;

function Strip({ controller, scenery }: PlayProps & { readonly scenery: MazeScenery }): JSX.Element {
  const { inputMode, tracer } = controller;
  const opened = useTurn(controller, gatesOpened);
  const isOver = useTurn(controller, ({ view }) => view.over !== null);
  const isWalking = inputMode.value !== tracer;
  return (
    <div class="strip">
      <GateStrip opened={opened} />
      <Button
        bare
        icon={FOOTSTEPS}
        label={mazeWords.value.walk}
        aria-pressed={isWalking}
        disabled={isOver}
        onClick={() => (isWalking ? inputMode.value.drop() : walkByHand(controller, scenery))}
      />
    </div>
  );
}

function Idle({ controller }: PlayProps): JSX.Element | null {
  const opened = useTurn(controller, gatesOpened);
  const hasMoved = useHasMoved(controller);
  const key = mazeWords.value.keys[opened];
  if (controller.inputMode.value !== controller.tracer) return <p class="note">{mazeWords.value.walking}</p>;
  if (!hasMoved && isTutorialOnOffer('maze')) return <TutorialOffer game="maze" />;
  return key ? (
    <p class="note">
      <KeyPicture gate={opened} />
      {mazeWords.value.anywhere(key)}
    </p>
  ) : null;
}
