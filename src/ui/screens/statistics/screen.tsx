import './stats.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Line } from '../../../daily/result-index.ts';
import { statisticsOf } from '../../../daily/statistics.ts';
import { streakOf } from '../../../daily/streaks.ts';
import { GAMES, type Game, MEDALS } from '../../../games/types.ts';
import { GAME_ICONS } from '../../games/icons.ts';
import { Calendar } from '../../history/calendar.tsx';
import { type Journal, useJournal } from '../../history/use-history.ts';
import { Button } from '../../kit/controls/button.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { BARS } from '../../kit/icons/pages.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { statsWords } from '../../locales/en/stats.ts';
import { number } from '../../locales/language.ts';
import { BestMelds } from './best-melds.tsx';
import { Chart } from './chart.tsx';

export default function StatsScreen(): JSX.Element {
  const journal = useJournal();
  const [game, setGame] = useState<Game>();
  return (
    <Page title={homeWords.value.statistics}>
      <div class="stats-tabs stacked">
        {[undefined, ...GAMES].map((each) => (
          <Button
            key={each ?? 'all'}
            icon={each ? GAME_ICONS[each] : BARS}
            label={each ? shellWords.value.games[each] : statsWords.value.all}
            aria-pressed={each === game}
            onClick={() => setGame(each)}
          />
        ))}
      </div>
      {journal &&
        (game ? <OneGame key={game} game={game} journal={journal} /> : <AllGames journal={journal} />)}
    </Page>
  );
}

function AllGames({ journal }: { readonly journal: Journal }): JSX.Element {
  return (
    <>
      <Figures lines={GAMES.flatMap((game) => journal.ledger[game])} today={journal.today} />
      <Calendar journal={journal} chosen={journal.today} onChoose={(day) => go(`#/archive/${day}`)} />
      <BestMelds lines={journal.ledger.rummy} />
    </>
  );
}

function OneGame({ game, journal }: { readonly game: Game; readonly journal: Journal }): JSX.Element {
  const words = statsWords.value;
  const lines = journal.ledger[game];
  if (lines.length === 0) return <p class="panel muted">{words.nothingYet}</p>;
  const { won, best, typical } = statisticsOf(game, lines);
  const more = [
    [words.best, best],
    [words.typical, typical],
    ...(game === 'rummy' ? [] : [[words.won, won] as const]),
  ] as const;
  return (
    <>
      <Figures lines={lines} today={journal.today} more={more} />
      <Chart game={game} lines={lines} today={journal.today} />
      <BestMelds lines={lines} />
    </>
  );
}

type Figure = readonly [name: string, value: number];

interface FiguresProps {
  readonly lines: readonly Line[];
  readonly today: number;
  readonly more?: readonly Figure[];
}

function Figures({ lines, today, more = [] }: FiguresProps): JSX.Element {
  const words = statsWords.value;
  const { current, best } = streakOf(lines, today);
  const figures: Figure[] = [
    [words.streak, current],
    [words.bestStreak, best],
    [words.played, lines.length],
    ...more,
  ];
  return (
    <section class="panel stack">
      <dl class="stats-figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{number(value)}</dd>
          </div>
        ))}
      </dl>
      {lines.some((line) => line.medal) && (
        <p class="medal-counts">
          {MEDALS.map((medal) => (
            <span key={medal}>
              <MedalBadge medal={medal} />
              {number(lines.filter((line) => line.medal === medal).length)}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
