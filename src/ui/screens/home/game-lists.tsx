import type { JSX } from 'preact';
import { dayOfNumber } from '../../../daily/calendar.ts';
import type { ListedGame } from '../../../store/game-list.ts';
import { removeSave } from '../../../store/unfinished.ts';
import { routeOf } from '../../games/game-route.tsx';
import { GAME_UI } from '../../games/registry.ts';
import { SaveFacts, titleOf } from '../../history/game-row.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { type KeptGame, KeptList } from './kept-list.tsx';

interface GameListsProps {
  readonly games: readonly ListedGame[];
  /** Today's number. */
  readonly today: number;
}

const keptGame = (game: ListedGame): KeptGame => ({
  icon: GAME_UI[game.slot.game].icon,
  title: titleOf(game.slot),
  href: routeOf(game.slot),
  facts: <SaveFacts {...game} />,
  removeWhy: homeWords.value.removeWhy,
  remove: () => removeSave(game.slot),
});

/** Games left in the middle, besides today's, whose cards say so themselves; and matches that are over. */
export function GameLists({ games, today }: GameListsProps): JSX.Element {
  const words = homeWords.value;
  const withoutCard = games.filter(({ slot }) => slot.practice || slot.id < dayOfNumber(today));
  const unfinished = withoutCard.filter(({ save }) => !save.summary);
  const finished = withoutCard.filter(({ save }) => save.summary);
  return (
    <>
      <KeptList title={words.unfinished} games={unfinished.map(keptGame)} />
      <KeptList title={words.finishedMatches} games={finished.map(keptGame)} />
    </>
  );
}
