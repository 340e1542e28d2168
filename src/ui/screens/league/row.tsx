import type { ComponentChildren, JSX } from 'preact';
import { BEST_MEDAL_FIRST, type LeagueStanding } from '../../../daily/league.ts';
import type { Day } from '../../../games/types.ts';
import type { LeagueGame, LeaguePlayer } from '../../../store/league/week.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { CHECK } from '../../kit/icons/basic.ts';
import { PADLOCK } from '../../kit/icons/board.ts';
import { longDate, weekdayLetter } from '../../locales/dates.ts';
import { homeWords } from '../../locales/en/home.ts';
import { leagueWords } from '../../locales/en/league.ts';
import { number } from '../../locales/language.ts';
import type { Endings } from './use-endings.ts';

interface StandingRowProps {
  readonly standing: LeagueStanding<LeaguePlayer>;
  readonly name: string;
  readonly onOpen: () => void;
  readonly children: ComponentChildren;
}

export function StandingRow({ standing, name, onOpen, children }: StandingRowProps): JSX.Element {
  const { player, place, points } = standing;
  return (
    <li class={player.friend ? undefined : 'own'} data-place={place}>
      <span class="place">{place ? number(place) : '–'}</span>
      <button type="button" aria-haspopup="dialog" onClick={onOpen}>
        <bdi>{name}</bdi>
      </button>
      <b class="points" aria-hidden="true">
        {number(points)}
      </b>
      <span class="unseen">{homeWords.value.points(points)}</span>
      {children}
    </li>
  );
}

function Sign({ icon, label }: { readonly icon: string; readonly label: string }): JSX.Element {
  return (
    <span role="img" aria-label={label} title={label}>
      <Icon path={icon} />
    </span>
  );
}

interface GamesProps {
  readonly games: readonly LeagueGame[];
}

/** How many of each medal, and how many games are hidden. */
export function MedalTally({
  tally,
  games,
}: GamesProps & { readonly tally: readonly number[] }): JSX.Element {
  const hidden = games.filter(({ disclosure }) => disclosure === 'nothing').length;
  const won = BEST_MEDAL_FIRST.map((medal, rank) => ({ medal, count: tally[rank] ?? 0 }));
  return (
    <p class="medal-tally">
      {won
        .filter(({ count }) => count > 0)
        .map(({ medal, count }) => (
          <span key={medal}>
            <MedalBadge medal={medal} />×{number(count)}
          </span>
        ))}
      {hidden > 0 && (
        <span class="muted">
          <Sign icon={PADLOCK} label={leagueWords.value.hidden} />×{number(hidden)}
        </span>
      )}
      {games.length === 0 && <span class="muted">{leagueWords.value.noGames}</span>}
    </p>
  );
}

interface DayMedalsProps extends GamesProps {
  readonly days: readonly Day[];
  readonly endings: Endings;
}

/** One game's medal on each day. A day without that game shows only its letter. */
export function DayMedals({ days, games, endings }: DayMedalsProps): JSX.Element {
  const words = leagueWords.value;

  function mark(game: LeagueGame): JSX.Element {
    if (game.disclosure === 'nothing') return <Sign icon={PADLOCK} label={words.hidden} />;
    const medal = endings.of(game)?.medal;
    return medal ? <MedalBadge medal={medal} /> : <Sign icon={CHECK} label={words.played} />;
  }

  return (
    <p class="day-medals">
      {days.map((day) => {
        const game = games.find(({ shared }) => shared.id === day);
        if (!game)
          return (
            <span key={day} aria-hidden="true">
              {weekdayLetter(day)}
            </span>
          );
        return (
          <span key={day}>
            <span class="unseen">{longDate(day)}</span>
            {mark(game)}
          </span>
        );
      })}
    </p>
  );
}
