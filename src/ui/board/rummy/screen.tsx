import type { JSX } from 'preact';
import type { BoardTurn } from '../../../engine/board/types.ts';
import { GameRoute } from '../../games/game-route.tsx';
import { isTutorialOnOffer, TutorialOffer } from '../../games/tutorial-offer.tsx';
import { Button } from '../../kit/controls/button.tsx';
import { TIGHT } from '../../kit/icons/basic.ts';
import type { ScreenProps } from '../../kit/page/navigation.ts';
import { boardWords } from '../../locales/en/board.ts';
import { BoardGame } from '../game/game.tsx';
import { LazyCount, LazyMedalBar, LazyMeldList } from '../game/lazy-parts.tsx';
import { Top } from '../game/top.tsx';
import { BoardInPlay } from '../play/play.tsx';
import type { GameProps, PlayProps } from '../play/props.ts';
import { useTurn } from '../play/use-turn.ts';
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
      strip={<LazyMedalBar controller={controller} />}
      overlay={<LazyCount controller={controller} />}
      aside={<LazyMeldList controller={controller} />}
      option={<TightButton controller={controller} />}
      idle={<Idle controller={controller} />}
    />
  );
}

const hasBegun = ({ play }: BoardTurn): boolean => play.moves.length > 0 || play.settled > 0;
const playsTight = ({ view }: BoardTurn): boolean => view.rules === 'rummy-tight';

function TightButton({ controller }: PlayProps): JSX.Element | null {
  const isTight = useTurn(controller, playsTight);
  const isBegun = useTurn(controller, hasBegun);
  if (isBegun) return null;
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
  const isTight = useTurn(controller, playsTight);
  const isBegun = useTurn(controller, hasBegun);
  if (!isTight && !isBegun && isTutorialOnOffer('rummy')) return <TutorialOffer game="rummy" />;
  return <p class="note muted">{isTight ? words.tightOn : words.prompt}</p>;
}
