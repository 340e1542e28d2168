import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOfNumber } from '../../../daily/calendar.ts';
import type { BriefResult } from '../../../daily/result-index.ts';
import type { GameName } from '../../../games/types.ts';
import { GAME_UI } from '../../games/registry.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CALENDAR } from '../../kit/icons/pages.ts';
import { shortDate } from '../../locales/dates.ts';
import { shareWords } from '../../locales/en/share.ts';
import { statsWords } from '../../locales/en/stats.ts';
import { number } from '../../locales/language.ts';

const SPANS = [30, 365, Infinity];

/** With more results than this the dots shrink, and are not joined. */
const CROWD = 60;

/** How much wider a ring is than a dot. Rings mark the deals played under Club rules. */
const RING = 2;

const dotsAt = (points: readonly string[]): string => points.map((point) => `M${point}h0`).join('');

interface ChartProps {
  readonly game: GameName;
  readonly results: readonly BriefResult[];
  readonly today: number;
}

export function Chart({ game, results, today }: ChartProps): JSX.Element {
  const words = statsWords.value;
  const [span, setSpan] = useState(
    () => SPANS.find((days) => results.some((result) => result.day > today - days)) ?? 30,
  );
  const { ticks, depth } = GAME_UI[game].scale;
  const { title, describe, note } = GAME_UI[game].chartText();
  const shown = results
    .filter(({ day }) => day > today - span && day <= today)
    .flatMap((result) => {
      const score = GAME_UI[game].charted(result);
      return score === undefined ? [] : { ...result, score };
    });
  const first = Math.min(shown[0]?.day ?? today, Math.max(1, today - 6));
  const scores = shown.map((result) => result.score);
  const points = shown.map(
    ({ day, score }) =>
      `${(((day - first) / (today - first || 1)) * 100).toFixed(2)} ${(depth(score) * 100).toFixed(1)}`,
  );
  const clubPoints = points.filter((_, place) => shown[place]?.club);
  const isCrowded = shown.length > CROWD;
  const dotSize = isCrowded ? 4 : 8;
  const description =
    shown.length > 0 ? describe(Math.min(...scores), Math.max(...scores)) : words.nothingYet;
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      <div class="score-chart muted" dir="ltr" role="img" aria-label={description}>
        <div class="ticks">
          {ticks.map((tick) => (
            <span key={tick}>{number(tick)}</span>
          ))}
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="grid" d="M0 0h100M0 25h100M0 50h100M0 75h100M0 100h100" />
          {!isCrowded && <polyline points={points.join(' ')} />}
          <path stroke-width={dotSize} d={dotsAt(points)} />
          <path stroke-width={dotSize + RING} d={dotsAt(clubPoints)} />
          <path class="hollow" stroke-width={dotSize - RING / 2} d={dotsAt(clubPoints)} />
        </svg>
        <div class="dates">
          <bdi>{shortDate(dayOfNumber(first))}</bdi>
          <bdi>{shortDate(dayOfNumber(today))}</bdi>
        </div>
      </div>
      {clubPoints.length > 0 && <p class="chart-key muted">{shareWords.value.club}</p>}
      {note && <p class="muted">{note}</p>}
      <div class="stats-tabs">
        {SPANS.map((days) => (
          <Button
            key={days}
            icon={CALENDAR}
            label={days === Infinity ? words.all : words.lastDays(days)}
            aria-pressed={days === span}
            onClick={() => setSpan(days)}
          />
        ))}
      </div>
    </section>
  );
}
