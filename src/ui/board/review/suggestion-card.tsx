import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Icon } from '../../kit/controls/button.tsx';
import { MedalBadge } from '../../kit/controls/medal.tsx';
import { UNDO } from '../../kit/icons/basic.ts';
import { WATCH } from '../../kit/icons/playback.ts';
import type { Suggestion } from './suggestions.ts';

interface SuggestionCardProps {
  readonly suggestion: Suggestion;
  /** In the list. It changes when the moments arrive, and the card must then be scrolled to again. */
  readonly place: number;
  /** Whether its line is the one on the board. */
  readonly isWatched: boolean;
  /** Whether the board shows the position that its line starts from. */
  readonly isHere: boolean;
  readonly onClick: () => void;
}

export function SuggestionCard({
  suggestion: { badge, text },
  place,
  isWatched,
  isHere,
  onClick,
}: SuggestionCardProps): JSX.Element {
  const card = useRef<HTMLButtonElement>(null);
  const isCurrent = isWatched || isHere;
  useEffect(() => {
    if (isCurrent) card.current?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [isCurrent, place]);
  return (
    <button
      ref={card}
      type="button"
      class={isHere ? 'button here' : 'button'}
      aria-pressed={isWatched}
      onClick={onClick}
    >
      {typeof badge === 'number' ? <b class="pin">{badge}</b> : <MedalBadge medal={badge} />}
      <span>{text}</span>
      <Icon path={isWatched ? UNDO : WATCH} />
    </button>
  );
}
