import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { dayOfNumber } from '../../../daily/calendar.ts';
import type { BriefResult } from '../../../daily/result-index.ts';
import { scoredResults } from '../../../daily/statistics.ts';
import type { GameName } from '../../../games/types.ts';
import { GAME_UI } from '../../games/registry.ts';
import { Button } from '../../kit/controls/button.tsx';
import { CALENDAR } from '../../kit/icons/pages.ts';
import { shortDate } from '../../locales/dates.ts';
import { statsWords } from '../../locales/en/stats.ts';
import { number } from '../../locales/language.ts';

const SPANS = [30, 365, Infinity];

/** With more results than this the dots shrink, and are not joined. */
const CROWD = 60;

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
  const shown = scoredResults(game, results).filter(
    (result) => result.day > today - span && result.day <= today,
  );
  const first = Math.min(shown[0]?.day ?? today, Math.max(1, today - 6));
  const scores = shown.map((result) => result.score);
  const points = shown.map(
    ({ day, score }) =>
      `${(((day - first) / (today - first || 1)) * 100).toFixed(2)} ${(depth(score) * 100).toFixed(1)}`,
  );
  const isCrowded = shown.length > CROWD;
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
          <path stroke-width={isCrowded ? 3 : 8} d={points.map((point) => `M${point}h0`).join('')} />
        </svg>
        <div class="dates">
          <bdi>{shortDate(dayOfNumber(first))}</bdi>
          <bdi>{shortDate(dayOfNumber(today))}</bdi>
        </div>
      </div>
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
