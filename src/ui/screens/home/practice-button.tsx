import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { freshPracticeId } from '../../../daily/calendar.ts';
import type { GameName } from '../../../games/types.ts';
import { PracticeKinds } from '../../games/practice-kinds.tsx';
import { GAME_UI } from '../../games/registry.ts';
import { Button } from '../../kit/controls/button.tsx';
import { Dialog } from '../../kit/controls/dialog.tsx';
import { DIE } from '../../kit/icons/pages.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { listed } from '../../locales/listed.ts';

/** Opens a fresh practice deal. In a game with several kinds of deal, it first asks which. */
export function PracticeButton({ game }: { readonly game: GameName }): JSX.Element {
  const [isChoosing, setIsChoosing] = useState(false);
  const { practice, weekdayKinds } = GAME_UI[game];
  const { label, route } = practice(useMemo(freshPracticeId, []));
  if (!weekdayKinds) return <Button icon={DIE} label={label} href={route} />;
  return (
    <>
      <Button icon={DIE} label={label} onClick={() => setIsChoosing(true)} />
      {isChoosing && (
        <Dialog title={listed(shellWords.value.games[game], label)} onClose={() => setIsChoosing(false)}>
          <PracticeKinds game={game} />
        </Dialog>
      )}
    </>
  );
}
