import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GameRoute } from '../app/game-route.tsx';
import type { ScreenProps } from '../app/route.ts';
import { BoardGame } from '../board/game.tsx';
import { LazyLedger } from '../board/lazy-parts.tsx';
import { BoardInPlay } from '../board/play.tsx';
import type { GameProps, PlayProps } from '../board/props.ts';
import { Top } from '../board/top.tsx';
import { boardWords } from '../locales/en/board.ts';
import { mazeWords } from '../locales/en/maze.ts';
import { Button } from '../shared/button.tsx';
import { isTutorialOnOffer, TutorialOffer } from '../shared/tutorial-offer.tsx';
import { walkByHand } from './footsteps.ts';
import { GateStrip, KeyPicture } from './gates.tsx';
import { addMazeScenery, type MazeScenery, mazeOf } from './scenery.ts';
import { MazeStanding } from './standing.tsx';

const FOOTSTEPS =
  'M5 14c-2-6-1-11 2-11s3.5 5 2 11zm0 3.5a2 2 0 0 0 4 0zM15 17c-1.5-6-1-11 2-11s4 5 2 11zm0 3.5a2 2 0 0 0 4 0z';

export default function MazeScreen({ path }: ScreenProps): JSX.Element {
  return (
    <GameRoute game="maze" path={path}>
      {(slot) => <BoardGame mode="maze" slot={slot} Play={Maze} />}
    </GameRoute>
  );
}

function Maze(game: GameProps): JSX.Element {
  const { controller } = game;
  const scenery = useMemo(() => addMazeScenery(controller.scene), [controller]);
  return (
    <BoardInPlay
      controller={controller}
      top={
        <Top {...game}>
          <MazeStanding controller={controller} />
        </Top>
      }
      strip={<Strip controller={controller} scenery={scenery} />}
      aside={<LazyLedger controller={controller} />}
      idle={<Idle controller={controller} />}
    />
  );
}

function Strip({ controller, scenery }: PlayProps & { readonly scenery: MazeScenery }): JSX.Element {
  const { hand, tracer, scene } = controller;
  const isWalking = hand.value !== tracer;
  return (
    <div class="strip">
      <GateStrip opened={mazeOf(scene).opened} />
      <Button
        bare
        icon={FOOTSTEPS}
        label={mazeWords.value.walk}
        aria-pressed={isWalking}
        onClick={() => (isWalking ? hand.value.drop() : walkByHand(controller, scenery))}
      />
    </div>
  );
}

function Idle({ controller }: PlayProps): JSX.Element | null {
  const { opened } = mazeOf(controller.scene);
  const key = boardWords.value.keys[opened];
  if (controller.hand.value !== controller.tracer) return <p class="note">{mazeWords.value.walking}</p>;
  if (controller.turn.value.play.moves.length === 0 && isTutorialOnOffer('maze')) {
    return <TutorialOffer game="maze" />;
  }
  return key ? (
    <p class="note">
      <KeyPicture gate={opened} />
      {mazeWords.value.anywhere(key)}
    </p>
  ) : null;
}
