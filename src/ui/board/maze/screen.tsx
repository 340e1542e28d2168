import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { GameRoute } from '../../games/game-route.tsx';
import { isTutorialOnOffer, TutorialOffer } from '../../games/tutorial-offer.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { FOOTSTEPS } from '../../kit/icons/board.ts';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { boardWords } from '../../locales/en/board.ts';
import { mazeWords } from '../../locales/en/maze.ts';
import { BoardGame } from '../game/game.tsx';
import { LazyMeldList } from '../game/lazy-parts.tsx';
import { Top } from '../game/top.tsx';
import { BoardInPlay } from '../play/play.tsx';
import type { GameProps, PlayProps } from '../play/props.ts';
import { walkByHand } from './footsteps.ts';
import { GateStrip, KeyPicture } from './gates.tsx';
import { addMazeScenery, type MazeScenery, mazeOf } from './scenery.ts';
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
      aside={<LazyMeldList controller={controller} />}
      idle={<Idle controller={controller} />}
    />
  );
}

function Strip({ controller, scenery }: PlayProps & { readonly scenery: MazeScenery }): JSX.Element {
  const { inputMode, tracer, scene } = controller;
  const isWalking = inputMode.value !== tracer;
  return (
    <div class="strip">
      <GateStrip opened={mazeOf(scene).opened} />
      <Button
        bare
        icon={FOOTSTEPS}
        label={mazeWords.value.walk}
        aria-pressed={isWalking}
        onClick={() => (isWalking ? inputMode.value.drop() : walkByHand(controller, scenery))}
      />
    </div>
  );
}

function Idle({ controller }: PlayProps): JSX.Element | null {
  const { opened } = mazeOf(controller.scene);
  const key = boardWords.value.keys[opened];
  if (controller.inputMode.value !== controller.tracer) return <p class="note">{mazeWords.value.walking}</p>;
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
