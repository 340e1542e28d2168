import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { freshPracticeId } from '../../../daily/calendar.ts';
import { GAME_NAMES, type GameName } from '../../../games/types.ts';
import { DealChoice, DealChoices, PracticeKinds } from '../../games/practice-kinds.tsx';
import { GAME_UI } from '../../games/registry.ts';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { homeWords } from '../../locales/en/home.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { listed } from '../../locales/listed.ts';

export interface GameChoiceProps {
  readonly onClose: () => void;
}

/** Asks which game to practise, and then, in a game with several kinds of deal, which kind. */
export function PracticeChoice({ onClose }: GameChoiceProps): JSX.Element {
  const { games, practice } = shellWords.value;
  const [chosen, setChosen] = useState<GameName>();
  const freshId = useMemo(freshPracticeId, []);
  if (chosen) {
    return (
      <Dialog key={chosen} title={listed(games[chosen], practice)} onClose={onClose}>
        <PracticeKinds game={chosen} />
      </Dialog>
    );
  }
  return (
    <Dialog title={practice} onClose={onClose}>
      <DealChoices>
        {GAME_NAMES.map((game) => {
          const { weekdayKinds, practiceRoute } = GAME_UI[game];
          const action = weekdayKinds ? () => setChosen(game) : practiceRoute(freshId);
          return <DealChoice key={game} game={game} id={freshId} name={games[game]} action={action} />;
        })}
      </DealChoices>
    </Dialog>
  );
}

/** Asks which game's lesson to take. */
export function LessonChoice({ onClose }: GameChoiceProps): JSX.Element {
  const { games } = shellWords.value;
  const pictureId = useMemo(freshPracticeId, []);
  return (
    <Dialog title={homeWords.value.learn} onClose={onClose}>
      <DealChoices>
        {GAME_NAMES.map((game) => (
          <DealChoice key={game} game={game} id={pictureId} name={games[game]} action={`#/learn/${game}`} />
        ))}
      </DealChoices>
    </Dialog>
  );
}
