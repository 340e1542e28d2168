import './hand.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Icon } from '../../kit/controls/button.tsx';
import { PLUS } from '../../kit/icons/table.ts';
import { tableWords } from '../../locales/en/table.ts';
import { number } from '../../locales/language.ts';
import { KIND_ICONS } from '../cards/melds.tsx';
import { cardOf } from '../session/hand.ts';
import { cardName } from '../session/names.ts';
import { drawnCard } from '../session/position.ts';
import { handName } from '../session/speech.ts';
import type { LayerProps } from './felt.tsx';
import { LIFT, styleOf } from './geometry.ts';
import { type Fan, hasRoomForKind } from './hand-layout.ts';

/** A button over each card, and a label under each group. Together they are one tab stop. */
export function HandButtons({
  scene: { position, fans, selected },
  controls,
  pointAt,
}: LayerProps): JSX.Element | null {
  const { view, groups, grouping } = position;
  const words = tableWords.value;
  const visited = useSignal('');
  const all = groups.flat();
  const stop = all.includes(visited.value) ? visited.value : all[0];
  const drawn = drawnCard(position);
  const pointed = all.findLast((held) => cardOf(held) === pointAt);
  if (all.length === 0) return null;

  function label({ group, label: box }: Fan, place: number): JSX.Element | null {
    const cards = groups[group] ?? [];
    const judged = grouping.groups[group];
    if (!judged) return null;
    const { kind, points } = judged;
    const isTarget =
      selected.length > 0 &&
      !(selected.length === cards.length && cards.every((held) => selected.includes(held)));
    const isContinued = fans[place + 1]?.group === group;
    return (
      <button
        key={`label ${place}`}
        type="button"
        class={`label ${kind}`}
        style={styleOf(box)}
        tabindex={-1}
        aria-label={words.groupLabel(group + 1, words.kinds[kind], points)}
        title={isTarget ? words.moveHere : undefined}
        data-group={group}
        onClick={() => (isTarget ? controls.moveTo({ group }) : controls.toggle(cards))}
      >
        <Icon path={isTarget ? PLUS : KIND_ICONS[kind]} />
        {hasRoomForKind(box.width, points) && <bdi>{words.kinds[kind]}</bdi>}
        {isContinued ? '…' : points > 0 && <b>{number(points)}</b>}
      </button>
    );
  }

  // One flat list, so that a card keeps its button, and the focus, as it moves between groups.
  const buttons = fans.flatMap((fan, place) => [
    label(fan, place),
    ...fan.fanned.map(({ held, card, showing }) => {
      const lift = selected.includes(held) ? card.width * LIFT : 0;
      return (
        <button
          key={held}
          type="button"
          class={held === drawn ? 'card drawn' : 'card'}
          style={styleOf({ ...showing, y: showing.y - lift, height: showing.height + lift })}
          tabindex={held === stop ? 0 : -1}
          aria-label={cardName(cardOf(held), view.jokers)}
          aria-pressed={lift > 0}
          data-card={cardOf(held)}
          data-carry={held}
          data-pointed={held === pointed}
          onFocus={() => {
            visited.value = held;
          }}
          onClick={() => controls.toggle([held])}
        />
      );
    }),
  ]);
  return (
    <div role="toolbar" aria-label={handName(position)}>
      {buttons}
    </div>
  );
}
