import type { JSX } from 'preact';
import { GameRoute } from '../../games/game-route.tsx';
import { TutorialOffer } from '../../games/tutorial-offer.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { TIGHT } from '../../kit/icons/basic.ts';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { boardWords } from '../../locales/en/board.ts';
import { BoardGame } from '../game/game.tsx';
import { LazyMeldList } from '../game/lazy-parts.tsx';
import { Top } from '../game/top.tsx';
import { BoardInPlay } from '../play/play.tsx';
import type { GameProps, PlayProps } from '../play/props.ts';
import { RummyStanding } from './standing.tsx';

export default function RummyScreen({ path }: ScreenProps): JSX.Element {
  return (
    <GameRoute game="rummy" path={path}>
      {(slot) => <BoardGame mode="rummy" slot={slot} Play={Rummy} />}
    </GameRoute>
  );
}

function Rummy(game: GameProps): JSX.Element {
  const { controller } = game;
  return (
    <BoardInPlay
      controller={controller}
      top={
        <Top {...game}>
          <RummyStanding controller={controller} />
        </Top>
      }
      aside={<LazyMeldList controller={controller} />}
      idle={<Idle controller={controller} />}
    />
  );
}

function Idle({ controller }: PlayProps): JSX.Element {
  const words = boardWords.value;
  const { moves, settled, tight } = controller.turn.value.play;
  if (moves.length > 0 || settled > 0)
    return <p class="note muted">{tight ? words.tightOn : words.prompt}</p>;
  return (
    <>
      {tight && <p class="note above">{words.tightOn}</p>}
      <div class="choices">
        <TutorialOffer game="rummy" />
        <Button
          icon={TIGHT}
          label={words.tight}
          aria-pressed={tight}
          onClick={() => controller.act({ kind: 'set-tight', tight: !tight })}
        />
      </div>
    </>
  );
}
