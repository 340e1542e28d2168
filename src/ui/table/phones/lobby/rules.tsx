import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { TableSetup } from '../../../../net/types.ts';
import { Button } from '../../../kit/controls/button.tsx';
import { Dialog } from '../../../kit/controls/dialog.tsx';
import { Switch } from '../../../kit/controls/switch.tsx';
import { BULB } from '../../../kit/icons/basic.ts';
import { SLIDERS } from '../../../kit/icons/pages.ts';
import { matchWords } from '../../../locales/en/match.ts';
import { phonesWords } from '../../../locales/en/phones.ts';
import { listed } from '../../../locales/listed.ts';
import type { MatchRules } from '../../session/start.ts';
import { RuleChoices, summaryOf } from '../../setup/rule-choices.tsx';

interface LobbyRulesProps {
  readonly setup: TableSetup;
  /** Only the host has it. */
  readonly onChange: ((setup: TableSetup) => unknown) | undefined;
}

/** What will be played. */
export function LobbyRules({ setup, onChange }: LobbyRulesProps): JSX.Element {
  const words = phonesWords.value;
  const [isChanging, setIsChanging] = useState(false);
  const coachNote = setup.allowsCoach ? words.coachAllowed : words.noCoach;

  function change({ rejoining = setup.rejoining, ...part }: Partial<MatchRules>): void {
    onChange?.({ ...setup, ...part, rejoining });
  }

  return (
    <section class="panel stack">
      <header class="bar">
        <h2>{matchWords.value.rules}</h2>
        {onChange && (
          <Button bare icon={SLIDERS} label={words.changeRules} onClick={() => setIsChanging(true)} />
        )}
      </header>
      <p>
        <strong>{listed(summaryOf(setup), !onChange && coachNote)}</strong>
        <br />
        <span class="muted">{matchWords.value.rulesWhy[setup.rules]}</span>
      </p>
      {onChange && (
        <Switch
          icon={BULB}
          isOn={setup.allowsCoach}
          onChange={(allowsCoach) => onChange({ ...setup, allowsCoach })}
        >
          {words.coachAllowed}
        </Switch>
      )}
      {isChanging && (
        <Dialog title={words.changeRules} onClose={() => setIsChanging(false)}>
          <RuleChoices setup={setup} onChange={change} />
        </Dialog>
      )}
    </section>
  );
}
