import './practice-kinds.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { freshPracticeId } from '../../daily/calendar.ts';
import type { GameName, Slot } from '../../games/types.ts';
import { weekdayName } from '../locales/dates.ts';
import { Art } from './art.tsx';
import { routeOf } from './game-route.tsx';
import { GAME_UI } from './registry.ts';

/** A fresh practice deal of each weekday's kind, to choose from. */
export function PracticeKinds({ game }: { readonly game: GameName }): JSX.Element {
  const { weekdayKinds = [], kindText } = GAME_UI[game];
  const freshId = useMemo(freshPracticeId, []);
  return (
    <DealChoices>
      {weekdayKinds.map((kind, weekday) => {
        const slot = { game, id: `${kind}-${freshId}`, practice: true };
        return (
          <DealChoice key={kind} {...slot} name={kindText?.(slot.id)} action={routeOf(slot)}>
            <small class="muted">{weekdayName(weekday)}</small>
          </DealChoice>
        );
      })}
    </DealChoices>
  );
}

export function DealChoices({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return <div class="practice-kinds">{children}</div>;
}

interface DealChoiceProps extends Pick<Slot, 'game' | 'id'> {
  readonly name: string | undefined;
  /** The route that it opens, or what it does. */
  readonly action: string | (() => void);
  readonly children?: ComponentChildren;
}

/** A deal's picture over a name. */
export function DealChoice({ game, id, name, action, children }: DealChoiceProps): JSX.Element {
  const face = (
    <>
      <Art game={game} id={id} />
      <strong>{name}</strong>
      {children}
    </>
  );
  if (typeof action === 'string') return <a href={action}>{face}</a>;
  return (
    <button type="button" onClick={action}>
      {face}
    </button>
  );
}
