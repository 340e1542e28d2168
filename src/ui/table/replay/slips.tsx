import './slips.css';
import type { JSX } from 'preact';
import type { Slip } from '../../../engine/bots/types.ts';
import type { Replay } from '../../../engine/table/types.ts';
import type { SeatedPlayer } from '../../../games/table-play.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { BULB } from '../../kit/icons/basic.ts';
import { FORWARD } from '../../kit/icons/pages.ts';
import { coachWords } from '../../locales/en/coach.ts';
import { tableReplayWords } from '../../locales/en/table-replay.ts';
import { number } from '../../locales/language.ts';
import { AdvisedMove, Why } from '../coach/advice.tsx';
import type { DealPlayback } from './playback.ts';

interface SlipsProps {
  /** `undefined` while the coach is still looking. */
  readonly slips: readonly Slip[] | undefined;
  /** The one at the position on show. */
  readonly slip: Slip | undefined;
  readonly replay: Replay;
  readonly seats: readonly SeatedPlayer[];
  readonly playback: DealPlayback;
  /** What the move that led to a frame did, in words. */
  readonly tell: (frame: number) => string;
}

/** A slip is shown where the choice was still open, so that "Play from here" can make another. */
export const positionOfSlip = ({ frame }: Pick<Slip, 'frame'>): number => frame - 1;

/** At a slip, the coach's move and its reason. Anywhere else, the way to the next slip. */
export function Slips({ slips, slip, replay, seats, playback, tell }: SlipsProps): JSX.Element {
  const words = tableReplayWords.value;
  const position = playback.position.value;
  const next = slips?.find((each) => positionOfSlip(each) > position) ?? slips?.[0];
  const status = slips ? words.slips(slips.length) : words.reviewing;
  return (
    <section class="slips" aria-label={coachWords.value.coach}>
      <div tabindex={0} aria-live="polite">
        {slips && slip ? (
          <>
            <p class="played">
              <b class="pin">{number(slips.indexOf(slip) + 1)}</b> {tell(slip.frame)} {words.instead}
            </p>
            <AdvisedMove
              advice={slip.better}
              jokers={replay.jokers}
              open={replay.frames[position]?.pile.at(-1)}
            />
            <Why advice={slip.better} jokers={replay.jokers} seats={seats} />
          </>
        ) : (
          <p class="advised-move">
            <Icon path={BULB} />
            {status}
          </p>
        )}
      </div>
      {next && (
        <Button
          bare
          icon={FORWARD}
          label={words.nextSlip}
          disabled={next === slip}
          onClick={() => playback.seek(positionOfSlip(next))}
        />
      )}
    </section>
  );
}
