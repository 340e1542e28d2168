import type { JSX } from 'preact';
import { GameRoute } from '../app/game-route.tsx';
import type { ScreenProps } from '../app/route.ts';
import { BoardGame } from '../board/game.tsx';
import { LazyLedger } from '../board/lazy-parts.tsx';
import { BoardInPlay } from '../board/play.tsx';
import type { GameProps, PlayProps } from '../board/props.ts';
import { Top } from '../board/top.tsx';
import { boardWords } from '../locales/en/board.ts';
import { Button } from '../shared/button.tsx';
import { TutorialOffer } from '../shared/tutorial-offer.tsx';
import { RummyStanding } from './standing.tsx';

const TIGHT = 'M2 12h6M5 8.5 8.5 12 5 15.5M22 12h-6m3-3.5L15.5 12l3.5 3.5M12 5v14';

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
      aside={<LazyLedger controller={controller} />}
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
