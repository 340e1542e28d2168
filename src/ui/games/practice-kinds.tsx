import './practice-kinds.css';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { freshPracticeId } from '../../daily/calendar.ts';
import type { GameName } from '../../games/types.ts';
import { weekdayName } from '../locales/dates.ts';
import { Art } from './art.tsx';
import { routeOf } from './game-route.tsx';
import { GAME_UI } from './registry.ts';

/** A fresh practice deal of each weekday's kind, to choose from. */
export function PracticeKinds({ game }: { readonly game: GameName }): JSX.Element {
  const { weekdayKinds = [], kindText } = GAME_UI[game];
  const freshId = useMemo(freshPracticeId, []);
  return (
    <div class="practice-kinds">
      {weekdayKinds.map((kind, weekday) => {
        const id = `${kind}-${freshId}`;
        return (
          <a key={kind} href={routeOf({ game, id, practice: true })}>
            <Art game={game} id={id} />
            <strong>{kindText?.(id)}</strong>
            <small class="muted">{weekdayName(weekday)}</small>
          </a>
        );
      })}
    </div>
  );
}
