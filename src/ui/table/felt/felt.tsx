import './felt.css';
import { type ReadonlySignal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useCallback, useMemo, useRef } from 'preact/hooks';
import { peopleAmong } from '../../../games/table-play.ts';
import { Canvas, type Painter } from '../../kit/canvas/canvas.tsx';
import type { Point } from '../../kit/canvas/point.ts';
import { hasTotals } from '../seats/total.tsx';
import type { Controls } from '../session/controls.ts';
import { isShared } from '../session/cover.ts';
import type { TablePosition, TableSession } from '../session/position.ts';
import { Cover, Owner } from './cover.tsx';
import { followPress, targetAt } from './drag.ts';
import { geometryOf, OWNER_HEIGHTS } from './geometry.ts';
import { HandButtons } from './hand.tsx';
import { layOutHand } from './hand-layout.ts';
import { createPainter } from './painter.ts';
import { Piles } from './piles.tsx';
import { type Carried, type FeltScene, spritesOf } from './scene.ts';
import { Seats } from './seats.tsx';
import { Strip } from './strip.tsx';
import { useSize } from './use-size.ts';

/** By seat, the picture with which its player is reacting, if any. */
export type Reactions = ReadonlySignal<readonly ComponentChildren[]>;

interface FeltProps {
  readonly session: TableSession;
  readonly controls: Controls;
  /** A pile, or a card in the hand, to point at. */
  readonly pointAt?: string | undefined;
  readonly reactions?: Reactions | undefined;
  /** Lies over the far side of the table, clear of the piles and the hand. */
  readonly overSeats?: ComponentChildren;
}

export interface LayerProps extends FeltProps {
  readonly scene: FeltScene;
}

/** This side of the table belongs to the viewer, or under the cover to the person who plays next. */
function nearSeat({ view, seats }: TablePosition): number | undefined {
  const playing = peopleAmong(seats).filter((seat) => view.seats[seat]?.status === 'playing');
  return view.seat ?? playing.find((seat) => seat >= view.turn) ?? playing[0];
}

/** The seats across the table, in the order of play. */
function opponentsOf({ seats }: TablePosition, near: number | undefined): number[] {
  const all = seats.map((_, seat) => seat);
  return near === undefined ? all : [...all.slice(near + 1), ...all.slice(0, near)];
}

function ownerHeightOf({ view, seats }: TablePosition, canReact: boolean): number {
  if (isShared(seats)) return OWNER_HEIGHTS.withButton;
  return canReact || hasTotals(view) ? OWNER_HEIGHTS.plain : OWNER_HEIGHTS.none;
}

/** The cards on a canvas, and over them the buttons that take every tap, drag and key. */
export function Felt(props: FeltProps): JSX.Element {
  const { session, controls, reactions } = props;
  const element = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(element);
  const carried = useSignal<Carried | null>(null);

  const position = session.position.value;
  const selected = controls.selected.value;
  const scene = useMemo((): FeltScene => {
    const near = nearSeat(position);
    const opponents = opponentsOf(position, near);
    const geometry = geometryOf(
      width,
      height,
      opponents.length,
      ownerHeightOf(position, reactions !== undefined),
    );
    return { position, geometry, opponents, near, selected, fans: layOutHand(position.groups, geometry) };
  }, [position, selected, width, height]);
  const latest = useRef(scene);
  latest.current = scene;

  const painter = useMemo(createPainter, []);
  const paint = useCallback<Painter>(
    (brush) => {
      const target = carried.value && targetAt(carried.value.at, scene);
      const { jokers, turns, took } = scene.position.view;
      return painter(brush, {
        sprites: spritesOf(scene, carried.value),
        jokers,
        gap: target?.kind === 'hand' ? target.line : undefined,
        isFreshDeal: turns.length === 0 && !took,
      });
    },
    [scene],
  );

  function release(source: Carried['source'], at: Point): Promise<void> | undefined {
    const target = targetAt(at, latest.current);
    if (source === 'closed' || source === 'open') {
      return target?.kind === 'hand' ? session.draw(source, target.place) : undefined;
    }
    if (target?.kind === 'hand') return controls.moveTo(target.place, source);
    if (target?.kind === 'open') return controls.discard(source);
    return target ? controls.putAside(source) : undefined;
  }

  function press(event: PointerEvent): void {
    const card = (event.target as Element).closest<HTMLElement>('[data-carry]');
    const source = card?.dataset.carry;
    if (!source) return;
    // A press that slips onto the next card is still a click on this one.
    card.setPointerCapture(event.pointerId);
    followPress(event, element.current as HTMLElement, source, carried, (at) => release(source, at));
  }

  return (
    <div
      ref={element}
      class="felt"
      dir="ltr"
      style={`--card-width:${scene.geometry.cardWidth}px`}
      onPointerDown={press}
    >
      {width > 0 && (
        <>
          <Canvas paint={paint} />
          <Seats {...props} scene={scene} />
          {props.overSeats && (
            <div class="over-seats" style={`height:${scene.geometry.closed.y}px`}>
              {props.overSeats}
            </div>
          )}
          <Piles {...props} scene={scene} />
          {position.view.seat === null ? (
            <Cover {...props} scene={scene} />
          ) : (
            <Strip {...props} scene={scene} carried={carried} />
          )}
          <HandButtons {...props} scene={scene} />
          <Owner {...props} scene={scene} />
        </>
      )}
    </div>
  );
}
