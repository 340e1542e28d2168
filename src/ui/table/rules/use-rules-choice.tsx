import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Rules } from '../../../engine/table/types.ts';
import { changeSettings, settings } from '../../../store/settings.ts';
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
  const isAsking = isOpen && settings.value.tableRules === null;
  const wasAsking = useRef(isAsking).current;

  // To play the Classic deal on the table is an answer too. A friend's Club deal says nothing of the player.
  useEffect(() => {
    const hasPlayedOn = wasAsking && !isOpen && settings.peek().tableRules === null;
    if (hasPlayedOn && play.rules === 'classic') changeSettings({ tableRules: 'classic' });
  }, [isOpen]);

  function choose(rules: Rules): void {
    changeSettings({ tableRules: rules });
    void session.redealUnder(rules);
  }

  if (!isOpen) return {};
  return {
    ...(isAsking && { question: <RulesChoice chosen={null} onChoose={choose} /> }),
    inMenu: <RulesChoice chosen={play.rules} onChoose={choose} />,
  };
}
