import './day-card.css';
import type { JSX } from 'preact';
import { dayOfNumber } from '../../../daily/calendar.ts';
import { resultOn } from '../../../daily/result-index.ts';
import { twistOf } from '../../../engine/twist/notation.ts';
import { GAME_NAMES, type GameName } from '../../../games/types.ts';
import { routeOf } from '../../games/game-route.tsx';
import { TwistPicture } from '../../games/twist-picture.tsx';
import { DayHand } from '../../history/day-hand.tsx';
import { ResultBadge, ResultText } from '../../history/standing.tsx';
import type { PlayerHistory } from '../../history/use-history.ts';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { twistWords } from '../../locales/en/twist.ts';
import DayShareButton from '../../sharing/day-share-button.tsx';

/** Takes the games' place once all are played: how each went, and a reason to come back. */
export function DayCard({ played }: { readonly played: PlayerHistory }): JSX.Element {
  return (
    <div class="day-done">
      <section class="panel day-card">
        <header>
          <DayHand index={played.index} day={played.today} />
          <h2>{homeWords.value.allPlayed}</h2>
        </header>
        <div>
          {GAME_NAMES.map((game) => (
            <ResultLink key={game} game={game} played={played} />
          ))}
        </div>
        <DayShareButton primary day={dayOfNumber(played.today)} />
      </section>
      <TomorrowsTwist today={played.today} />
    </div>
  );
}

interface ResultLinkProps {
  readonly game: GameName;
  readonly played: PlayerHistory;
}

function ResultLink({ game, played: { index, today } }: ResultLinkProps): JSX.Element | undefined {
  const result = resultOn(index[game], today);
  return (
    result && (
      <a href={routeOf({ game, id: dayOfNumber(today), practice: false })}>
        <ResultBadge result={result} />
        <h3>{shellWords.value.games[game]}</h3>
        <ResultText game={game} result={result} />
      </a>
    )
  );
}

function TomorrowsTwist({ today }: { readonly today: number }): JSX.Element {
  const { names, rules } = twistWords.value;
  const twist = twistOf(dayOfNumber(today + 1));
  return (
    <section class="panel tomorrows-twist">
      <TwistPicture twist={twist} />
      <div>
        <h2>
          <small class="muted">{homeWords.value.tomorrowsTwist}</small> {names[twist]}
        </h2>
        <p>{rules[twist]}</p>
      </div>
    </section>
  );
}
