import './transport.css';
import type { JSX } from 'preact';
import { reviewWords } from '../../locales/en/review.ts';
import { PLAY } from '../icons/pages.ts';
import { NEXT, PAUSE, PREVIOUS } from '../icons/playback.ts';
import { Button } from './button.tsx';

interface TransportProps {
  readonly position: number;
  readonly last: number;
  readonly isPlaying: boolean;
  readonly onStep: (moves: 1 | -1) => void;
  readonly onPlay: () => void;
  readonly onPause: () => void;
}

/** Steps through a game, or plays it. Like the scrubber, it runs from left to right in every language. */
export function TransportButtons({
  position,
  last,
  isPlaying,
  onStep,
  onPlay,
  onPause,
}: TransportProps): JSX.Element {
  const words = reviewWords.value;
  return (
    <div class="transport" dir="ltr">
      <Button
        bare
        icon={PREVIOUS}
        label={words.previous}
        disabled={position === 0}
        onClick={() => onStep(-1)}
      />
      <Button
        bare
        primary
        icon={isPlaying ? PAUSE : PLAY}
        label={isPlaying ? words.pause : words.play}
        onClick={isPlaying ? onPause : onPlay}
      />
      <Button bare icon={NEXT} label={words.next} disabled={position === last} onClick={() => onStep(1)} />
    </div>
  );
}
