import './scrubber.css';
import type { ComponentChildren, CSSProperties, JSX } from 'preact';
import { reviewWords } from '../../locales/en/review.ts';
import { number } from '../../locales/language.ts';

const PIN_PX = 17;

/** Where moves and scores fall on a chart, in hundredths of its width and height from the top left. */
export interface Plot {
  readonly lastMove: number;
  readonly gridScores: readonly number[];
  across(move: number): number;
  down(score: number): number;
}

interface ScrubberProps {
  readonly plot: Plot;
  /** How many moves have been made, and the score then. */
  readonly position: number;
  readonly score: number;
  /** The position in words. */
  readonly spoken: string;
  /** Positions to pin, numbered from 1. */
  readonly marks: readonly number[];
  /** Answers the position reached, since a line may end before the chart does. */
  readonly onSeek: (position: number) => number;
  /** Paths in a box of 100 by 100. */
  readonly curves: ComponentChildren;
  /** Dots, each placed by `spotOn`. */
  readonly children?: ComponentChildren;
}

export const spotOn = ({ across, down }: Plot, move: number, score: number): CSSProperties => ({
  left: `${across(move)}%`,
  top: `${down(score)}%`,
});

/** A line through the score after each move, starting at the move `from`. */
export function curveOf(scores: readonly number[], { across, down }: Plot, from = 0): string {
  const points = scores.map((score, move) => `${across(move)} ${down(score)}`);
  return `M${points.slice(from).join(' ')}`;
}

/** A chart of a score by move, under a slider that scrubs through the game. */
export function Scrubber(props: ScrubberProps): JSX.Element {
  const { plot, position, score, spoken, marks, onSeek, curves, children } = props;
  return (
    <div class="scrubber" dir="ltr">
      <div aria-hidden="true">
        {plot.gridScores.map((line) => (
          <small key={line} style={{ top: `${plot.down(line)}%` }}>
            {number(line)}
          </small>
        ))}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {curves}
        </svg>
        {children}
        <span class="needle" style={{ left: `${plot.across(position)}%` }} />
        <span class="thumb" style={spotOn(plot, position, score)} />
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
        aria-valuetext={spoken}
        onInput={({ currentTarget: slider }) => {
          slider.valueAsNumber = onSeek(slider.valueAsNumber);
        }}
      />
    </div>
  );
}

/** Pins of neighbouring moves stand side by side, and none is pushed off either end. */
function pinLeft(wanted: readonly number[], place: number): string {
  const gap = `min(${PIN_PX}px, 100% / ${wanted.length})`;
  const clear = wanted.slice(0, place + 1).map((left, earlier) => `${left}% + ${place - earlier} * ${gap}`);
  return `min(max(${clear}), 100% - ${wanted.length - 1 - place} * ${gap})`;
}
