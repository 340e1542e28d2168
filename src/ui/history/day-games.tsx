import './day-games.css';
import type { JSX } from 'preact';
import { nextGame } from '../../daily/next-game.ts';
import { GAME_NAMES, type GameName } from '../../games/types.ts';
import { GAME_UI } from '../games/registry.ts';
import { Icon } from '../kit/controls/button.tsx';
import { GameCard, type GameCardProps } from './game-card.tsx';

/** Each game, followed by those that vary its rules. */
const FAMILIES: readonly (readonly GameName[])[] = GAME_NAMES.filter((game) => !GAME_UI[game].varies).map(
  (game) => [game, ...GAME_NAMES.filter((other) => GAME_UI[other].varies === game)],
);

/** A day's five games. Those of one family share a frame. */
export function DayGames(card: Omit<GameCardProps, 'game' | 'isNext'>): JSX.Element {
  const next = nextGame(card.played.index, card.day);
  return (
    <div class="day-games">
      <div class="game-cards">
        {FAMILIES.map((family) => (
          <div key={family[0]} class={`game-family ${family.length > 1 ? 'several' : ''}`}>
            {family.map((game) => (
              <GameCard key={game} {...card} game={game} isNext={game === next} />
            ))}
            {family[1] && <Icon path={GAME_UI[family[1]].icon} />}
          </div>
        ))}
      </div>
    </div>
  );
}
