import type { JSX } from 'preact';
import { dayOfNumber } from '../../../daily/calendar.ts';
import type { Line } from '../../../daily/result-index.ts';
import { bestMeldDays } from '../../../daily/statistics.ts';
import { readResult } from '../../../store/results.ts';
import { CardRow } from '../../kit/cards/cards.tsx';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { shortDate } from '../../locales/dates.ts';
import { statsWords } from '../../locales/en/stats.ts';
import { number } from '../../locales/language.ts';

export function BestMelds({ lines }: { readonly lines: readonly Line[] }): JSX.Element | null {
  const results = useLoaded(
    () => Promise.all(bestMeldDays(lines, 5).map((day) => readResult('rummy', dayOfNumber(day)))),
    [lines],
  );
  if (!results?.length) return null;
  return (
    <section class="panel stack">
      <h2>{statsWords.value.bestMelds}</h2>
      {results.map(
        (result) =>
          result?.bestMeld && (
            <a key={result.day} class="best-meld" href={`#/rummy/${result.day}`}>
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
