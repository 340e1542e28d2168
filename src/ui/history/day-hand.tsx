import './day-hand.css';
import type { JSX } from 'preact';
import { type ResultIndex, resultOn } from '../../daily/result-index.ts';
import { GAME_NAMES } from '../../games/types.ts';
import { GAME_UI } from '../games/registry.ts';
import { Icon } from '../kit/controls/button.tsx';
import { ResultBadge } from './standing.tsx';

interface DayHandProps {
  readonly index: ResultIndex;
  /** The day's number. */
  readonly day: number;
}

/** A day's medals as a hand of cards, sized by the font size. It is decoration. */
export function DayHand({ index, day }: DayHandProps): JSX.Element {
  const middle = (GAME_NAMES.length - 1) / 2;
  return (
    <div class="day-hand" aria-hidden="true">
      {GAME_NAMES.map((game, place) => {
        const result = resultOn(index[game], day);
        const { hue, icon } = GAME_UI[game];
        return (
          <span key={game} style={{ '--hue': hue, '--from-middle': place - middle }}>
            <Icon path={icon} />
            {result && <ResultBadge result={result} />}
          </span>
        );
      })}
    </div>
  );
}
