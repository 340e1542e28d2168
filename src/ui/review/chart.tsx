import './chart.css';
import type { JSX } from 'preact';
import { reviewWords } from '../locales/en/review.ts';
import { number } from '../locales/language.ts';
import type { Playback, Reel } from './playback.ts';
import { type Plot, plotFor } from './plot.ts';
import { sayPosition } from './speech.ts';

interface ChartProps {
  readonly playback: Playback;
  /** Positions of the main game to pin, numbered from 1. */
  readonly marks: readonly number[];
}

/** The score by move, under a slider that scrubs through the game. */
export function Chart({ playback, marks }: ChartProps): JSX.Element {
  const { game } = playback;
  const [reel, position] = [playback.reel.value, playback.position.value];
  const plot = plotFor(game.frames, reel.frames);
  const spot = (move: number, { frames }: Reel) => ({
    left: `${plot.across(move)}%`,
    top: `${plot.down(frames[move]?.view.score ?? 0)}%`,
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
          {reel !== game && <path class="ghost" d={curveOf(game, plot)} />}
          <path class="area" d={`${curveOf(reel, plot)}V100H${plot.across(reel.from)}z`} />
          <path d={curveOf(reel, plot)} />
        </svg>
        {reel.frames.map(
          ({ effect }, move) => effect.kind === 'banked' && <i key={move} style={spot(move, reel)} />,
        )}
        <span class="needle" style={{ left: spot(position, reel).left }} />
        <span class="thumb" style={spot(position, reel)} />
        {marks.map((move, place) => (
          <b key={place} class="pin" style={{ left: spot(move, game).left }}>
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

function curveOf({ frames, from }: Reel, { across, down }: Plot): string {
  const points = frames.map(({ view }, move) => `${across(move)} ${down(view.score)}`);
  return `M${points.slice(from).join(' ')}`;
}
