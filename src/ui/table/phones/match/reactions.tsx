import './reactions.css';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { SeatedPlayer } from '../../../../games/table-play.ts';
import { REACTIONS } from '../../../../net/reactions.ts';
import type { Reaction, TableClient } from '../../../../net/types.ts';
import { announce } from '../../../kit/feedback/announce.tsx';
import { phonesWords } from '../../../locales/en/phones.ts';
import type { Reactions } from '../../felt/felt.tsx';
import { Avatar } from '../../seats/avatar.tsx';
import { seatName } from '../../session/names.ts';
import { playersAt } from '../session/seats.ts';

const PICTURES: Readonly<Record<Reaction, string>> = {
  clap: '👏',
  laugh: '😂',
  wow: '😮',
  sad: '😢',
  think: '🤔',
  heart: '❤️',
};

const SHOWN_MS = 3500;

/** Each seat's latest reaction, for a few seconds. */
export function useReactions(client: TableClient): Reactions {
  const shown = useSignal<readonly (string | undefined)[]>([]);
  useEffect(() => {
    const timers = new Map<number, ReturnType<typeof setTimeout>>();
    const past = client.reaction.peek();

    function set(seat: number, picture?: string): void {
      const pictures = [...shown.peek()];
      pictures[seat] = picture;
      shown.value = pictures;
    }

    const stopListening = client.reaction.subscribe((latest) => {
      const table = client.table.peek();
      if (!latest || latest === past || !table) return;
      const { seat, reaction } = latest;
      set(seat, PICTURES[reaction]);
      announce(`${seatName(playersAt(table), seat)}: ${phonesWords.peek().reactions[reaction]}`);
      clearTimeout(timers.get(seat));
      timers.set(seat, setTimeout(set, SHOWN_MS, seat));
    });
    return () => {
      stopListening();
      for (const timer of timers.values()) clearTimeout(timer);
    };
  }, [client]);
  return shown;
}

export function ReactionButtons({
  onReact,
}: {
  readonly onReact: (reaction: Reaction) => void;
}): JSX.Element {
  const names = phonesWords.value.reactions;
  return (
    <div class="reaction-buttons">
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          class="button"
          aria-label={names[reaction]}
          title={names[reaction]}
          onClick={() => onReact(reaction)}
        >
          {PICTURES[reaction]}
        </button>
      ))}
    </div>
  );
}

interface FloatingReactionsProps {
  readonly seats: readonly SeatedPlayer[];
  readonly reactions: Reactions;
}

/** For a screen on which the seats are not in sight. */
export function FloatingReactions({ seats, reactions }: FloatingReactionsProps): JSX.Element {
  return (
    <div class="floating-reactions" aria-hidden="true">
      {reactions.value.map(
        (reaction, seat) => reaction && <Avatar key={seat} seats={seats} seat={seat} reaction={reaction} />,
      )}
    </div>
  );
}
