import type { JSX } from 'preact';
import { dayOfNumber } from '../../../daily/calendar.ts';
import type { BriefResult } from '../../../daily/result-index.ts';
import { bestMeldDays } from '../../../daily/statistics.ts';
import type { GameName } from '../../../games/types.ts';
import { readResult } from '../../../store/results.ts';
import { CardRow } from '../../kit/cards/cards.tsx';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { shortDate } from '../../locales/dates.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { statsWords } from '../../locales/en/stats.ts';
import { number } from '../../locales/language.ts';
import { listed } from '../../locales/listed.ts';

const MELDS_SHOWN = 5;

interface BestMeldsProps {
  readonly game: GameName;
  readonly results: readonly BriefResult[];
}

/** Nothing, for a game that scores no melds. */
export function BestMelds({ game, results }: BestMeldsProps): JSX.Element | null {
  const best = useLoaded(
    () => Promise.all(bestMeldDays(results, MELDS_SHOWN).map((day) => readResult(game, dayOfNumber(day)))),
    [results],
  );
  if (!best?.length) return null;
  return (
    <section class="panel stack">
      <h2>{listed(shellWords.value.games[game], statsWords.value.bestMelds)}</h2>
      {best.map(
        (result) =>
          result &&
          'bestMeld' in result &&
          result.bestMeld && (
            <a key={result.day} class="best-meld" href={`#/${game}/${result.day}`}>
              <CardRow faces={result.bestMeld.tiles} />
              <span>
                <b>{number(result.bestMeld.score)}</b>
                <small class="muted">{shortDate(result.day)}</small>
              </span>
            </a>
          ),
      )}
    </section>
  );
}
