import './stats.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BriefResult } from '../../../daily/result-index.ts';
import { allResults } from '../../../daily/result-index.ts';
import { streakOf } from '../../../daily/streaks.ts';
import { GAME_NAMES, type GameName, MEDALS } from '../../../games/types.ts';
import type { Figure } from '../../games/entry.ts';
import { GAME_UI } from '../../games/registry.ts';
import { Calendar } from '../../history/calendar.tsx';
import { type PlayerHistory, useHistory } from '../../history/use-history.ts';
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
  const played = useHistory();
  const [game, setGame] = useState<GameName>();
  return (
    <Page title={homeWords.value.statistics}>
      <div class="stats-tabs stacked">
        {[undefined, ...GAME_NAMES].map((each) => (
          <Button
            key={each ?? 'all'}
            icon={each ? GAME_UI[each].icon : BARS}
            label={each ? shellWords.value.games[each] : statsWords.value.all}
            aria-pressed={each === game}
            onClick={() => setGame(each)}
          />
        ))}
      </div>
      {played && (game ? <OneGame key={game} game={game} played={played} /> : <AllGames played={played} />)}
    </Page>
  );
}

function AllGames({ played }: { readonly played: PlayerHistory }): JSX.Element {
  return (
    <>
      <Figures results={allResults(played.index)} today={played.today} />
      <Calendar played={played} chosen={played.today} onChoose={(day) => go(`#/archive/${day}`)} />
      {GAME_NAMES.map((game) => (
        <BestMelds key={game} game={game} results={played.index[game]} />
      ))}
    </>
  );
}

function OneGame({ game, played }: { readonly game: GameName; readonly played: PlayerHistory }): JSX.Element {
  const words = statsWords.value;
  const results = played.index[game];
  if (results.length === 0) return <p class="panel muted">{words.nothingYet}</p>;
  return (
    <>
      <Figures results={results} today={played.today} more={GAME_UI[game].figures(results)} />
      <Chart game={game} results={results} today={played.today} />
      <BestMelds game={game} results={results} />
    </>
  );
}

interface FiguresProps {
  readonly results: readonly BriefResult[];
  readonly today: number;
  readonly more?: readonly Figure[];
}

function Figures({ results, today, more = [] }: FiguresProps): JSX.Element {
  const words = statsWords.value;
  const { current, best } = streakOf(results, today);
  const figures: Figure[] = [
    [words.streak, current],
    [words.bestStreak, best],
    [words.played, results.length],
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
      {results.some((result) => result.medal) && (
        <p class="medal-counts">
          {MEDALS.map((medal) => (
            <span key={medal}>
              <MedalBadge medal={medal} />
              {number(results.filter((result) => result.medal === medal).length)}
            </span>
          ))}
        </p>
      )}
    </section>
  );
}
