import './strip.css';
import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../../kit/controls/button.tsx';
import { GROUP, SUM } from '../../kit/icons/table.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { NEW_GROUP } from '../session/hand.ts';
import { canDeclare, newsLineOf, promptOf } from '../session/speech.ts';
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
  const { view, grouping } = position;
  const words = tableWords.value;
  const isCarrying = useComputed(() => carried.value !== null).value;
  const caughtUp = session.hasCaughtUp.value ? shellWords.value.caughtUp : undefined;
  const refusal = session.refused.value?.refusal;

  const fixed = view.seat === null ? null : (view.seats[view.seat]?.fixed ?? null);
  const news = newsLineOf(position);
  const tone = canDeclare(position) ? 'good' : news && 'news';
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
        <p class={refusal ? 'refused' : tone}>
          {refusal ? words.refusals[refusal] : (caughtUp ?? news ?? promptOf(position))}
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
