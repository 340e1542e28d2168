import './challenge.css';
import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import type { Slot } from '../../games/types.ts';
import { readChallenge } from '../../store/challenges.ts';
import { Icon } from '../kit/controls/button.tsx';
import { TARGET } from '../kit/icons/pages.ts';
import { useLoaded } from '../kit/loading/use-loaded.ts';
import { shareWords } from '../locales/en/share.ts';

interface ChallengeProps {
  readonly slot: Slot;
  /** The player's own, once the game is over. */
  readonly score?: number | undefined;
}

/** The score to beat, or whether it was beaten. Nothing, unless a friend's link led to this deal. */
export default function Challenge({ slot, score }: ChallengeProps): JSX.Element | null {
  const words = shareWords.value;
  const challenge = useLoaded(() => readChallenge(slot), [slot.game, slot.id]);
  if (!challenge) return null;
  const lead = ((score ?? 0) - challenge.score) * (GAMES[slot.game].betterScore === 'lower' ? -1 : 1);
  const verdict = lead > 0 ? words.ahead : lead < 0 ? words.behind : words.level;
  return (
    <span class="challenge">
      <Icon path={TARGET} />
      {(score === undefined ? words.toBeat : verdict)(challenge.score)}
      {challenge.tight && ` · ${words.tight}`}
    </span>
  );
}
