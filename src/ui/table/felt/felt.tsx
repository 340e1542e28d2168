import './felt.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useCallback, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { peopleAmong } from '../../../games/table-play.ts';
import { Canvas, type Painter } from '../../kit/canvas/canvas.tsx';
import type { Point } from '../../kit/canvas/point.ts';
import type { Controls } from '../session/controls.ts';
import { isShared } from '../session/cover.ts';
import type { TablePosition, TableSession } from '../session/position.ts';
import { Cover, Owner } from './cover.tsx';
import { followPress, targetAt } from './drag.ts';
import { geometryOf } from './geometry.ts';
import { HandButtons } from './hand.tsx';
import { layOutHand } from './hand-layout.ts';
import { createPainter } from './painter.ts';
import { Piles } from './piles.tsx';
import { type Carried, type FeltScene, spritesOf } from './scene.ts';
import { Seats } from './seats.tsx';
import { Strip } from './strip.tsx';

interface FeltProps {
  readonly session: TableSession;
  readonly controls: Controls;
  /** A pile, or a card in the hand, to point at. */
  readonly pointAt?: string | undefined;
}

export interface LayerProps extends FeltProps {
  readonly scene: FeltScene;
}

/** The seats across the table, in the order of play. This side belongs to the person who plays next. */
function opponentsOf({ view, seats }: TablePosition): number[] {
  const people = peopleAmong(seats);
  const playing = people.filter((seat) => view.seats[seat]?.status === 'playing');
  const near = view.seat ?? playing.find((seat) => seat >= view.turn) ?? playing[0];
  const all = seats.map((_, seat) => seat);
  return near === undefined ? all : [...all.slice(near + 1), ...all.slice(0, near)];
}

/** The cards on a canvas, and over them the buttons that take every tap, drag and key. */
export function Felt(props: FeltProps): JSX.Element {
  const { session, controls } = props;
  const element = useRef<HTMLDivElement>(null);
  const size = useSignal({ width: 0, height: 0 });
  const carried = useSignal<Carried | null>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) size.value = entry.contentRect;
    });
    observer.observe(element.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  const position = session.position.value;
  const selected = controls.selected.value;
  const { width, height } = size.value;
  const scene = useMemo((): FeltScene => {
    const opponents = opponentsOf(position);
    const geometry = geometryOf(width, height, opponents.length, isShared(position.seats));
    return { position, geometry, opponents, selected, fans: layOutHand(position.groups, geometry) };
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
          <Seats scene={scene} />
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
