import type { JSX } from 'preact';
import type { BoardPlay } from '../../../engine/board/types.ts';
import { GameRoute } from '../../games/game-route.tsx';
import { isTutorialOnOffer, TutorialOffer } from '../../games/tutorial-offer.tsx';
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
      option={<TightButton controller={controller} />}
      idle={<Idle controller={controller} />}
    />
  );
}

const hasBegun = ({ moves, settled }: BoardPlay): boolean => moves.length > 0 || settled > 0;

function TightButton({ controller }: PlayProps): JSX.Element | null {
  const { play, view } = controller.turn.value;
  const isTight = view.rules === 'rummy-tight';
  if (hasBegun(play)) return null;
  return (
    <Button
      icon={TIGHT}
      label={boardWords.value.tight}
      aria-pressed={isTight}
      onClick={() => controller.act({ kind: 'set-tight', tight: !isTight })}
    />
  );
}

function Idle({ controller }: PlayProps): JSX.Element {
  const words = boardWords.value;
  const { play, view } = controller.turn.value;
  const isTight = view.rules === 'rummy-tight';
  if (!isTight && !hasBegun(play) && isTutorialOnOffer('rummy')) return <TutorialOffer game="rummy" />;
  return <p class="note muted">{isTight ? words.tightOn : words.prompt}</p>;
}
