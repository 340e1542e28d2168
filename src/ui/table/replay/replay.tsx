import './replay.css';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { FinishedDeal, Replay, ReplayFrame } from '../../../engine/table/types.ts';
import { peopleHere, type SeatedPlayer, soloSeat } from '../../../games/table-play.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { TransportButtons } from '../../kit/controls/transport.tsx';
import { FANNED_CARDS } from '../../kit/icons/pages.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import { reviewWords } from '../../locales/en/review.ts';
import { tableReplayWords } from '../../locales/en/table-replay.ts';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { review } from '../coach/client.ts';
import { tableEngine } from '../session/position.ts';
import { sentenceOf } from '../session/speech.ts';
import { PointsChart } from './chart.tsx';
import { DeckOrder } from './deck-order.tsx';
import { ReplayFelt } from './felt.tsx';
import { practiceFrom } from './play-from.ts';
import { PlayFromButton } from './play-from-button.tsx';
import { createDealPlayback } from './playback.ts';
import { positionOfSlip, Slips } from './slips.tsx';

interface ReplayProps {
  readonly finished: FinishedDeal;
  readonly seats: readonly SeatedPlayer[];
  /** For someone else's deal: who sits there when the viewer plays it. Nobody is then addressed as "you". */
  readonly viewerSeats?: readonly SeatedPlayer[];
  /** The frame of a slip to open on. */
  readonly slipFrame?: number;
  /** News from what the replay hides. */
  readonly urgent?: ComponentChildren;
  readonly onClose: () => void;
}

/** A finished deal, move by move, with every hand face up. It fills the screen, over whatever opened it. */
export function ReplayDialog(props: ReplayProps): JSX.Element | null {
  const replay = useLoaded(() => tableEngine.replayOf(props.finished), [props.finished]);
  return replay ? <Viewer {...props} replay={replay} /> : null;
}

function Viewer(props: ReplayProps & { readonly replay: Replay }): JSX.Element {
  const { replay, seats, viewerSeats, slipFrame = 0, urgent, onClose } = props;
  const { frames, jokers } = replay;
  const words = tableReplayWords.value;
  const last = frames.length - 1;
  const playback = useMemo(() => createDealPlayback(last, positionOfSlip({ frame: slipFrame })), [replay]);
  useEffect(() => playback.pause, [playback]);
  const slips = useLoaded(() => review(replay, peopleHere(seats)), [replay]);
  const [showsOrder, setShowsOrder] = useState(false);

  const position = playback.position.value;
  const isPlaying = playback.isPlaying.value;
  const frame = frames[position] as ReplayFrame;
  const near = peopleHere(seats).find((seat) => frame.hands[seat]) ?? frame.hands.findIndex(Boolean);
  const slip = slips?.find((each) => positionOfSlip(each) === position);
  const practice = practiceFrom(replay, position, viewerSeats ?? seats);
  const isAcrossPhones = seats.some(({ presence }) => presence);

  function tell(move: number): string {
    const listener = { seats, jokers, you: viewerSeats ? null : soloSeat(seats) };
    const sentences = frames[move]?.events.map((event) => sentenceOf(event, listener));
    return sentences?.join(' ') || words.asDealt;
  }

  const bar = (
    <>
      <p class="last-move" aria-live={isPlaying ? 'off' : 'polite'}>
        {tell(position)}
      </p>
      <Button
        bare
        icon={FANNED_CARDS}
        label={words.deckOrder}
        aria-pressed={showsOrder}
        onClick={() => setShowsOrder(!showsOrder)}
      />
      {urgent}
    </>
  );
  return (
    <Dialog title={tableResultWords.value.replay} bar={bar} onClose={onClose}>
      <div class="table-replay">
        {showsOrder ? (
          <DeckOrder frame={frame} jokers={jokers} />
        ) : (
          <ReplayFelt replay={replay} frame={frame} seats={seats} near={near} advised={slip?.better.move} />
        )}
        <Slips slips={slips} slip={slip} replay={replay} seats={seats} playback={playback} tell={tell} />
        <PointsChart
          frames={frames}
          playback={playback}
          near={near}
          marks={slips?.map(positionOfSlip) ?? []}
          spoken={reviewWords.value.place(position, last)}
        />
        <div class="choices">
          <TransportButtons
            position={position}
            last={last}
            isPlaying={isPlaying}
            onStep={(moves) => playback.seek(playback.position.peek() + moves)}
            onPlay={playback.play}
            onPause={playback.pause}
          />
          {practice && <PlayFromButton practice={practice} leavesOthers={isAcrossPhones} />}
        </div>
      </div>
    </Dialog>
  );
}
