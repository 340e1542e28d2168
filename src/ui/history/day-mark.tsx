import './day-mark.css';
import type { JSX } from 'preact';
import { dayOfNumber } from '../../daily/calendar.ts';
import { type BriefResult, type ResultIndex, resultOn } from '../../daily/result-index.ts';
import { GAME_NAMES, type GameName } from '../../games/types.ts';
import { Icon } from '../kit/controls/button.tsx';
import { MedalBadge } from '../kit/controls/medal.tsx';
import { MedalShape } from '../kit/controls/medal-shape.tsx';
import { CHECK } from '../kit/icons/basic.ts';
import { longDate } from '../locales/dates.ts';
import { homeWords } from '../locales/en/home.ts';
import { medalWords } from '../locales/en/medals.ts';
import { shellWords } from '../locales/en/shell.ts';

interface DayMarkProps {
  readonly index: ResultIndex;
  /** The day's number. */
  readonly day: number;
  /** Shows this game alone. */
  readonly game?: GameName | undefined;
  /** What the day is called on screen. */
  readonly children: string | number;
}

/** A day with each game's medal. It is lit if it kept the streak, and dashed if a game was played late. */
export function DayMark({ index, day, game, children }: DayMarkProps): JSX.Element {
  const words = homeWords.value;
  const games = game ? [game] : GAME_NAMES;
  const results = games.map((each) => resultOn(index[each], day));
  const finished = results.filter((result) => result !== undefined);
  const counts = finished.some((result) => result.counts);
  const isLate = finished.some((result) => result.late);
  const facts = [
    longDate(dayOfNumber(day)),
    finished.length > 0 && words.finishedOnDay(finished.length),
    ...finished.map(({ medal }) => medal && medalWords.value[medal]),
    counts && words.streakDay,
    isLate && shellWords.value.late,
  ];
  return (
    <span
      class={`day-mark ${counts ? 'lit' : ''} ${isLate ? 'late' : ''}`}
      role="img"
      aria-label={facts.filter(Boolean).join(', ')}
    >
      {children}
      <span class="day-pips">
        {results.map((result, place) => (
          <Pip key={games[place]} result={result} Medal={game ? MedalBadge : MedalShape} />
        ))}
      </span>
    </span>
  );
}

interface PipProps {
  readonly result: BriefResult | undefined;
  readonly Medal: typeof MedalBadge;
}

function Pip({ result, Medal }: PipProps): JSX.Element {
  if (!result) return <i class="day-pip" />;
  return <i class="day-pip">{result.medal ? <Medal medal={result.medal} /> : <Icon path={CHECK} />}</i>;
}
