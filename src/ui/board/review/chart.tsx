import './chart.css';
import type { JSX } from 'preact';
import { reviewWords } from '../../locales/en/review.ts';
import { number } from '../../locales/language.ts';
import { chartedFigure } from './headway.ts';
import type { Playback, Timeline } from './playback.ts';
import { type Plot, plotFor } from './plot.ts';
import { sayPosition } from './speech.ts';

const PIN_PX = 17;

interface ChartProps {
  readonly playback: Playback;
  /** Positions of the main game to pin, numbered from 1. */
  readonly marks: readonly number[];
}

/** The score, or the tiles melded, by move, under a slider that scrubs through the game. */
export function Chart({ playback, marks }: ChartProps): JSX.Element {
  const { game } = playback;
  const timeline = playback.timeline.value;
  const position = playback.position.value;
  const plot = plotFor(game, timeline);
  const figures = timeline.frames.map(({ view }) => chartedFigure(view));
  const spot = (move: number) => ({
    left: `${plot.across(move)}%`,
    top: `${plot.down(figures[move] ?? 0)}%`,
  });

  function scrub(slider: HTMLInputElement): void {
    playback.seek(slider.valueAsNumber);
    // A line may end before the chart does.
    slider.valueAsNumber = playback.position.peek();
  }

  return (
    <div class="scrubber" dir="ltr">
      <div aria-hidden="true">
        {plot.gridScores.map((score) => (
          <small key={score} style={{ top: `${plot.down(score)}%` }}>
            {number(score)}
          </small>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {timeline !== game && <path class="ghost" d={curveOf(game, plot)} />}
          <path class="area" d={`${curveOf(timeline, plot)}V100H${plot.across(timeline.from)}z`} />
          <path d={curveOf(timeline, plot)} />
        </svg>
        {timeline.frames.map(
          ({ effect }, move) => effect.kind === 'banked' && <i key={move} style={spot(move)} />,
        )}
        <span class="needle" style={{ left: spot(position).left }} />
        <span class="thumb" style={spot(position)} />
        {marks.map((_, place) => (
          <b key={place} class="pin" style={{ left: pinLeft(marks.map(plot.across), place) }}>
            {place + 1}
          </b>
        ))}
      </div>
      <input
        type="range"
        max={plot.lastMove}
        value={position}
        aria-label={reviewWords.value.moves}
        aria-valuetext={sayPosition(playback)}
        onInput={(event) => scrub(event.currentTarget)}
      />
    </div>
  );
}

/** Pins of neighbouring moves stand side by side, and none is pushed off the end. */
function pinLeft(wanted: readonly number[], place: number): string {
  const clear = wanted
    .slice(0, place + 1)
    .map((left, earlier) => `${left}% + ${(place - earlier) * PIN_PX}px`);
  return `min(max(${clear}), 100% - ${(wanted.length - 1 - place) * PIN_PX}px)`;
}

function curveOf({ frames, from }: Timeline, { across, down }: Plot): string {
  const points = frames.map(({ view }, move) => `${across(move)} ${down(chartedFigure(view))}`);
  return `M${points.slice(from).join(' ')}`;
}
