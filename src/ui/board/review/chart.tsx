import type { JSX } from 'preact';
import { curveOf, Scrubber, spotOn } from '../../kit/controls/scrubber.tsx';
import { chartedFigure } from './headway.ts';
import type { Playback, Timeline } from './playback.ts';
import { plotFor } from './plot.ts';
import { sayPosition } from './speech.ts';

interface ChartProps {
  readonly playback: Playback;
  /** Positions of the main game to pin, numbered from 1. */
  readonly marks: readonly number[];
}

const figuresOf = ({ frames }: Timeline): number[] => frames.map(({ view }) => chartedFigure(view));

/** The score, or the tiles melded, by move, with a dot for each meld. */
export function Chart({ playback, marks }: ChartProps): JSX.Element {
  const { game } = playback;
  const timeline = playback.timeline.value;
  const position = playback.position.value;
  const plot = plotFor(game, timeline);
  const figures = figuresOf(timeline);
  const curve = curveOf(figures, plot, timeline.from);

  function seek(wanted: number): number {
    playback.seek(wanted);
    return playback.position.peek();
  }

  return (
    <Scrubber
      plot={plot}
      position={position}
      score={figures[position] ?? 0}
      spoken={sayPosition(playback)}
      marks={marks}
      onSeek={seek}
      curves={
        <>
          {timeline !== game && <path class="ghost" d={curveOf(figuresOf(game), plot, game.from)} />}
          <path class="area" d={`${curve}V100H${plot.across(timeline.from)}z`} />
          <path d={curve} />
        </>
      }
    >
      {timeline.frames.map(
        ({ effect }, move) =>
          effect.kind === 'banked' && <i key={move} style={spotOn(plot, move, figures[move] ?? 0)} />,
      )}
    </Scrubber>
  );
}
