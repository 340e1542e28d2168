import './medals.css';
import type { JSX } from 'preact';
import { allResults, type BriefResult, type ResultIndex } from '../../../daily/result-index.ts';
import { GAME_NAMES, MEDALS, type Medal } from '../../../games/types.ts';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { shellWords } from '../../locales/en/shell.ts';
import { statsWords } from '../../locales/en/stats.ts';
import { number } from '../../locales/language.ts';

const countOf = (medal: Medal, results: readonly BriefResult[]): string =>
  number(results.filter((result) => result.medal === medal).length);

/** One game's medals. */
export function MedalCounts({ results }: { readonly results: readonly BriefResult[] }): JSX.Element {
  return (
    <p class="medal-counts">
      {MEDALS.map((medal) => (
        <span key={medal}>
          <MedalBadge medal={medal} />
          {countOf(medal, results)}
        </span>
      ))}
    </p>
  );
}

/** Every game's medals, and their totals. */
export function MedalTable({ index }: { readonly index: ResultIndex }): JSX.Element {
  const words = statsWords.value;
  return (
    <section class="panel medal-table">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <h2>{words.medals}</h2>
            </th>
            {MEDALS.map((medal) => (
              <th key={medal} scope="col">
                <MedalBadge medal={medal} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {GAME_NAMES.map((game) => (
            <MedalRow key={game} name={shellWords.value.games[game]} results={index[game]} />
          ))}
        </tbody>
        <tfoot>
          <MedalRow name={words.all} results={allResults(index)} />
        </tfoot>
      </table>
    </section>
  );
}

interface MedalRowProps {
  readonly name: string;
  readonly results: readonly BriefResult[];
}

function MedalRow({ name, results }: MedalRowProps): JSX.Element {
  return (
    <tr>
      <th scope="row">{name}</th>
      {MEDALS.map((medal) => (
        <td key={medal}>{countOf(medal, results)}</td>
      ))}
    </tr>
  );
}
