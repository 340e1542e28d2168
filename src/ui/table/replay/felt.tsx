import '../felt/felt.css';
import '../felt/hand.css';
import '../felt/piles.css';
import './felt.css';
import type { JSX } from 'preact';
import { useCallback, useMemo, useRef } from 'preact/hooks';
import type { DealMove, Replay, ReplayFrame } from '../../../engine/table/types.ts';
import type { SeatedPlayer } from '../../../games/table-play.ts';
import { Canvas, type Painter } from '../../kit/canvas/canvas.tsx';
import { Icon } from '../../kit/controls/button.tsx';
import { DROP, SUM } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { tableReplayWords } from '../../locales/en/table-replay.ts';
import { number } from '../../locales/language.ts';
import { KIND_ICONS, Melds } from '../cards/melds.tsx';
import { styleOf } from '../felt/geometry.ts';
import { hasRoomForKind } from '../felt/hand-layout.ts';
import { createPainter } from '../felt/painter.ts';
import { CutCard } from '../felt/piles.tsx';
import { useSize } from '../felt/use-size.ts';
import { Avatar } from '../seats/avatar.tsx';
import { SeatName } from '../seats/name.tsx';
import { cardName } from '../session/names.ts';
import { LABEL_HEIGHTS } from './layout.ts';
import { boxOfMove, type ReplayScene, type ShownRow, sceneOf, spritesOf } from './scene.ts';

/** The narrowest labels that hold a picture, and a figure beside it. */
const LABEL_WIDTHS = { icon: 20, points: 44 };

interface ReplayFeltProps {
  readonly replay: Replay;
  readonly frame: ReplayFrame;
  readonly seats: readonly SeatedPlayer[];
  /** The seat at the bottom. */
  readonly near: number;
  /** The coach's move, to point at. */
  readonly advised: DealMove | undefined;
}

/** The table with every hand face up. It scrolls where it would otherwise be too small to read. */
export function ReplayFelt(props: ReplayFeltProps): JSX.Element {
  const { replay, frame, near, advised } = props;
  const words = tableWords.value;
  const element = useRef<HTMLElement>(null);
  const { width, height } = useSize(element);
  const scene = useMemo(() => sceneOf(frame, near, width, height), [frame, near, width, height]);
  const painter = useMemo(createPainter, []);
  const paint = useCallback<Painter>(
    (brush) =>
      painter(brush, { sprites: spritesOf(scene, replay.cut), jokers: replay.jokers, isFreshDeal: false }),
    [scene],
  );
  const { layout } = scene;
  const pointed = advised && boxOfMove(scene, advised);
  const top = frame.pile.at(-1);
  return (
    <section ref={element} class="replay-felt" tabindex={0} aria-label={tableReplayWords.value.everyHand}>
      {width > 0 && (
        <div class="felt" dir="ltr" style={`height:${layout.height}px;--card-width:${layout.open.width}px`}>
          <Canvas paint={paint} />
          {scene.rows.map((row) => (
            <Row key={row.seat} {...props} scene={scene} row={row} />
          ))}
          <CutCard deal={replay} box={layout.cut} />
          <p
            class="pile"
            style={styleOf(layout.closed)}
            role="img"
            aria-label={words.closedDeck(frame.closed.length)}
          >
            <span class="caption">{number(frame.closed.length)}</span>
          </p>
          <p
            class={top ? 'pile' : 'pile empty'}
            style={styleOf(layout.open)}
            role="img"
            aria-label={top ? words.openPile(cardName(top, replay.jokers)) : words.emptyPile}
          />
          {pointed && <span class="card" style={styleOf(pointed)} data-pointed />}
        </div>
      )}
    </section>
  );
}

interface RowProps extends ReplayFeltProps {
  readonly scene: ReplayScene;
  readonly row: ShownRow;
}

/** Whose hand it is, what it counts, and a label under each group. A screen reader gets the cards too. */
function Row({ replay, frame, seats, scene: { layout }, row }: RowProps): JSX.Element {
  const words = tableWords.value;
  const { seat, hand } = row;
  const status = frame.statuses[seat] ?? 'playing';
  const hasLeft = status !== 'playing';
  const isWorded = layout.labelHeight === LABEL_HEIGHTS.worded;
  return (
    <div class={isWorded ? 'hand-row' : 'hand-row lined'} aria-current={frame.turn === seat}>
      <h3 class={layout.isNameBeside ? 'beside' : undefined} style={styleOf(row.name)}>
        <Avatar seats={seats} seat={seat} />
        <SeatName seats={seats} seat={seat} />
        <b role="img" aria-label={hasLeft ? words.statuses[status] : words.points(hand.points)}>
          <Icon path={hasLeft ? DROP : SUM} />
          {!hasLeft && number(hand.points)}
        </b>
      </h3>
      {row.groups.map(({ label }, place) => {
        const { kind = 'invalid', points = 0 } = hand.groups[place] ?? {};
        const room = isWorded ? label.width : 0;
        return (
          <span key={place} class={`label ${kind}`} style={styleOf(label)} aria-hidden="true">
            {room > LABEL_WIDTHS.icon && <Icon path={KIND_ICONS[kind]} />}
            {hasRoomForKind(room, points) && <bdi>{words.kinds[kind]}</bdi>}
            {room > LABEL_WIDTHS.points && points > 0 && <b>{number(points)}</b>}
          </span>
        );
      })}
      <div class="unseen">
        <Melds groups={hand.groups} jokers={replay.jokers} />
      </div>
    </div>
  );
}
