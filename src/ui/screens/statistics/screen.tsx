import './stats.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOfNumber } from '../../../daily/calendar.ts';
import type { BriefResult } from '../../../daily/result-index.ts';
import { allResults } from '../../../daily/result-index.ts';
import { streakOf } from '../../../daily/streaks.ts';
import { type Day, GAME_NAMES, type GameName } from '../../../games/types.ts';
import { Art } from '../../games/art.tsx';
import type { Figure } from '../../games/entry.ts';
import { GAME_UI } from '../../games/registry.ts';
import { Calendar } from '../../history/calendar.tsx';
import { type PlayerHistory, useHistory } from '../../history/use-history.ts';
import { Button } from '../../kit/controls/button.tsx';
import { BARS, PLAY } from '../../kit/icons/pages.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { statsWords } from '../../locales/en/stats.ts';
import { number } from '../../locales/language.ts';
import { BestMelds } from './best-melds.tsx';
import { Chart } from './chart.tsx';
import { MedalCounts, MedalTable } from './medals.tsx';

export default function StatsScreen(): JSX.Element {
  const played = useHistory();
  const [game, setGame] = useState<GameName>();
  return (
    <Page class="statistics" title={homeWords.value.statistics}>
      <div class="game-tabs">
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

const openArchive = (day: Day): void => go(`#/archive/${day}`);

function AllGames({ played }: { readonly played: PlayerHistory }): JSX.Element {
  return (
    <>
      <section class="panel">
        <Figures figures={streakFigures(allResults(played.index), played.today)} />
      </section>
      <MedalTable index={played.index} />
      <Calendar played={played} chosen={played.today} onChoose={openArchive} />
      {GAME_NAMES.map((game) => (
        <BestMelds key={game} game={game} results={played.index[game]} />
      ))}
    </>
  );
}

function OneGame({ game, played }: { readonly game: GameName; readonly played: PlayerHistory }): JSX.Element {
  const results = played.index[game];
  if (results.length === 0) return <NothingYet game={game} day={dayOfNumber(played.today)} />;
  return (
    <>
      <section class="panel stack">
        <Figures figures={GAME_UI[game].figures(results)} />
        <Figures figures={streakFigures(results, played.today)} />
        <MedalCounts results={results} />
      </section>
      <Chart game={game} results={results} today={played.today} />
      <Calendar played={played} game={game} chosen={played.today} onChoose={openArchive} />
      <BestMelds game={game} results={results} />
    </>
  );
}

function NothingYet({ game, day }: { readonly game: GameName; readonly day: Day }): JSX.Element {
  return (
    <section class="panel stack no-results">
      <Art game={game} id={day} />
      <p>{statsWords.value.nothingYet}</p>
      <Button primary icon={PLAY} label={homeWords.value.play} href={`#/${game}`} />
    </section>
  );
}

function streakFigures(results: readonly BriefResult[], today: number): Figure[] {
  const words = statsWords.value;
  const { current, best } = streakOf(results, today);
  return [
    [words.streak, current],
    [words.bestStreak, best],
    [words.played, results.length],
  ];
}

function Figures({ figures }: { readonly figures: readonly Figure[] }): JSX.Element {
  return (
    <dl class="stats-figures">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>{number(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
