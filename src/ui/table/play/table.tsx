import './table.css';
import { useSignalEffect } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { announce } from '../../kit/feedback/announce.tsx';
import { cue } from '../../kit/feedback/cue.ts';
import { tableWords } from '../../locales/en/table.ts';
import { Felt, type Reactions } from '../felt/felt.tsx';
import { createControls } from '../session/controls.ts';
import type { TableSession } from '../session/position.ts';
import { ActionBar } from './action-bar.tsx';
import { useFollowingFocus } from './focus.ts';
import { pressKey } from './keys.ts';
import { Question } from './questions.tsx';

interface TableProps {
  readonly session: TableSession;
  /** What to point at: a pile (`closed`, `open`), a card in the hand (`7H`), or `drop`. */
  readonly pointAt?: string | undefined;
  readonly reactions?: Reactions | undefined;
  readonly overSeats?: ComponentChildren;
  /** What goes in the top bar. */
  readonly children: ComponentChildren;
}

/** The whole screen of a deal in play. It knows nothing of saves or routes. */
export function Table({ session, pointAt, reactions, overSeats, children }: TableProps): JSX.Element {
  const controls = useMemo(() => createControls(session.position, session), [session]);
  const element = useRef<HTMLElement>(null);
  const position = session.position.value;
  useFollowingFocus(element, position);
  // Neither a selection nor a question outlasts the hand that it was about.
  useLayoutEffect(() => {
    controls.deselect();
    controls.asking.value = null;
  }, [position.view.seat]);
  useSignalEffect(() => {
    const refused = session.refused.value;
    if (!refused) return;
    announce(tableWords.peek().refusals[refused.refusal]);
    cue('refuse');
  });
  return (
    <main
      ref={element}
      class="table"
      data-phase={position.view.phase}
      onKeyDown={(event) => pressKey(event, controls)}
    >
      <header class="bar">{children}</header>
      <Felt
        session={session}
        controls={controls}
        pointAt={pointAt}
        reactions={reactions}
        overSeats={overSeats}
      />
      <ActionBar isDropAdvised={pointAt === 'drop'} position={position} controls={controls} />
      <Question session={session} controls={controls} />
    </main>
  );
}
