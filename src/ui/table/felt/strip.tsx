import './strip.css';
import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { EYE } from '../../kit/icons/pages.ts';
import { GROUP, PERSON, SUM } from '../../kit/icons/table.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { NEW_GROUP } from '../session/hand.ts';
import { isOver } from '../session/position.ts';
import { canDeclare, newsOf, promptOf } from '../session/speech.ts';
import type { LayerProps } from './felt.tsx';
import { styleOf } from './geometry.ts';
import type { Carried } from './scene.ts';

/** The line over the hand: its points, what to do next or why not, and the place for a new group. */
export function Strip({
  scene,
  session,
  controls,
  carried,
}: LayerProps & { readonly carried: ReadonlySignal<Carried | null> }): JSX.Element {
  const { position, geometry, selected } = scene;
  const { view, seats, grouping } = position;
  const words = tableWords.value;
  const isCarrying = useComputed(() => carried.value !== null).value;
  const caughtUp = session.hasCaughtUp.value ? shellWords.value.caughtUp : undefined;
  const refusal = session.refused.value?.refusal;

  if (view.seat === null) {
    const isCovered = !isOver(view) && !seats[view.turn]?.level;
    return (
      <div class="cover" style={styleOf(geometry.hand)}>
        {isCovered && <Icon path={PERSON} />}
        <p dir="auto">
          {caughtUp} {promptOf(position)}
        </p>
        {isCovered && <Button primary icon={EYE} label={words.reveal} onClick={session.reveal} />}
      </div>
    );
  }
  const fixed = view.seats[view.seat]?.fixed ?? null;
  return (
    <>
      <div class="prompt" style={styleOf(geometry.strip)}>
        <b
          class={fixed === null ? 'points' : 'points wrong'}
          role="img"
          aria-label={words.points(fixed ?? grouping.points)}
          data-points={fixed ?? grouping.points}
          style={`width:${geometry.newGroup.width}px`}
        >
          <Icon path={SUM} />
          {number(fixed ?? grouping.points)}
        </b>
        <p dir="auto" class={refusal ? 'refused' : canDeclare(position) ? 'good' : undefined}>
          {refusal ? words.refusals[refusal] : (caughtUp ?? newsOf(position) ?? promptOf(position))}
        </p>
      </div>
      <button
        type="button"
        class="new-group"
        style={styleOf(geometry.newGroup)}
        title={words.group}
        data-inviting={isCarrying || selected.length > 0}
        onClick={() => controls.moveTo(NEW_GROUP)}
      >
        <Icon path={GROUP} />
        <bdi class={geometry.newGroup.width > 100 ? undefined : 'unseen'}>{words.group}</bdi>
      </button>
    </>
  );
}
