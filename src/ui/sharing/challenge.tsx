import './challenge.css';
import type { JSX } from 'preact';
import { GAMES } from '../../games/registry.ts';
import type { Slot, Summary } from '../../games/types.ts';
import { readChallenge } from '../../store/challenges.ts';
import { openSave } from '../../store/saves.ts';
import { judgeRecord } from '../games/referee.ts';
import { GAME_UI } from '../games/registry.ts';
import { Icon } from '../kit/controls/button.tsx';
import { TARGET } from '../kit/icons/pages.ts';
import { useLoaded } from '../kit/loading/use-loaded.ts';
import { shareWords } from '../locales/en/share.ts';
import { compare, rulesOf } from './comparison.ts';

interface ChallengeProps {
  readonly slot: Slot;
  /** While the game is played, the name of its rules, if it has a choice of them. */
  readonly rules?: string;
  /** The player's own, once the game is over. */
  readonly score?: number | undefined;
}

interface Endings {
  readonly name: string | undefined;
  readonly friends: Summary;
  readonly mine: Summary | undefined;
}

async function readEndings(slot: Slot, isOver: boolean): Promise<Endings | undefined> {
  const challenge = await readChallenge(slot);
  if (!challenge) return undefined;
  // A challenge is stored as its moves and score, and a score does not say how the game ended.
  const friends = await judgeRecord(challenge);
  if (typeof friends === 'string') return undefined;
  const save = isOver ? await openSave(slot, { moves: [] }) : undefined;
  return { name: challenge.friend, friends, mine: save?.current.summary };
}

function sayChallenge({ friends, mine }: Endings, rules = rulesOf(friends)): string | undefined {
  const { challengeText } = GAME_UI[friends.game];
  if (mine) return challengeText(friends, compare(mine, friends));
  if (!GAMES[friends.game].wasPlayedOut(friends)) return undefined;
  return rules === rulesOf(friends) ? challengeText(friends) : shareWords.value.notFriendsRules;
}

/** The score to beat, or whether it was beaten. Nothing, unless a friend's link led to this deal. */
export default function Challenge({ slot, rules, score }: ChallengeProps): JSX.Element | null {
  const endings = useLoaded(() => readEndings(slot, score !== undefined), [slot, score]);
  const text = endings && sayChallenge(endings, rules);
  if (!text) return null;
  return (
    <span class="challenge">
      <Icon path={TARGET} />
      <span>
        {/* During play there is room only for the score. */}
        {endings.mine && endings.name && <bdi>{endings.name}</bdi>}
        {text}
      </span>
    </span>
  );
}
