import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Rules } from '../../../engine/table/types.ts';
import { readChallenge } from '../../../store/challenges.ts';
import { changeSettings, settings } from '../../../store/settings.ts';
import { useLoaded } from '../../kit/loading/use-loaded.ts';
import type { LocalSession } from '../session/session.ts';
import { RulesChoice } from './choice.tsx';
import { mayChooseRules } from './daily-rules.ts';

interface RulesChoices {
  /** For the felt, until the player has answered once. */
  readonly question?: JSX.Element;
  /** For the menu, on any day. */
  readonly inMenu?: JSX.Element;
}

/** The choice of rules, which a day's deal has until its first move. */
export function useRulesChoice(session: LocalSession): RulesChoices {
  const { play } = session.save.current;
  const isOpen = mayChooseRules(play);
  // On a friend's deal the question waits, since an answer could deal other cards than the friend had.
  const mayAsk = useLoaded(async () => isOpen && !(await readChallenge(session.save.slot)), [session]);
  const isUnanswered = mayAsk && settings.value.tableRules === null;

  // To play the deal that is on the table is an answer too.
  useEffect(() => {
    if (isUnanswered && !isOpen) changeSettings({ tableRules: play.rules });
  }, [isUnanswered, isOpen]);

  function choose(rules: Rules): void {
    changeSettings({ tableRules: rules });
    void session.redealUnder(rules);
  }

  if (!isOpen) return {};
  return {
    ...(isUnanswered && { question: <RulesChoice chosen={null} onChoose={choose} /> }),
    inMenu: <RulesChoice chosen={play.rules} onChoose={choose} />,
  };
}
