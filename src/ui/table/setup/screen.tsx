import './match.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { LEVELS } from '../../../engine/table/notation.ts';
import type { Level } from '../../../engine/table/types.ts';
import { NEW_TABLE_ROUTE } from '../../games/phone-table-route.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { Choice } from '../../kit/controls/choice.tsx';
import { HELP } from '../../kit/icons/basic.ts';
import { PLAY } from '../../kit/icons/pages.ts';
import { TWO_PHONES } from '../../kit/icons/phones.ts';
import { MENU, ONE_STRIPE, THREE_STRIPES, TWO_STRIPES } from '../../kit/icons/table.ts';
import { go } from '../../kit/page/navigation.ts';
import { Page } from '../../kit/page/page.tsx';
import { matchWords } from '../../locales/en/match.ts';
import { phonesIntroWords } from '../../locales/en/phones-intro.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import { createMatchStarter } from '../session/start.ts';
import { currentDraft, type Draft, keepDraft } from './draft.ts';
import { RuleChoices, summaryOf } from './rule-choices.tsx';
import { Lineup, Seating } from './seating.tsx';

const LEVEL_ICONS: Readonly<Record<Level, string>> = {
  easy: ONE_STRIPE,
  medium: TWO_STRIPES,
  expert: THREE_STRIPES,
};

/** The table takes this page's place. A host who slips Back then lands on Home, which offers the table again. */
function invite(event: Event): void {
  event.preventDefault();
  go(NEW_TABLE_ROUTE, { replace: true });
}

/** Sets up a match at the table. One tap starts it as it was last set up, at first against a bot; the rest waits behind More. */
export default function MatchScreen(): JSX.Element {
  const words = matchWords.value;
  const table = tableWords.value;
  const [draft, setDraft] = useState(currentDraft);
  const startMatch = useMemo(createMatchStarter, []);
  const { seats, isExpanded } = draft;
  const [level, otherLevel] = new Set(seats.flatMap((seat) => seat.level ?? []));

  function change(part: Partial<Draft>): void {
    const next = { ...draft, ...part };
    keepDraft(next);
    setDraft(next);
  }

  function start(): Promise<void> {
    keepDraft({ ...draft, isExpanded: false });
    return startMatch({ ...draft, seats: seats.map((seat) => ({ ...seat, name: seat.name.trim() })) });
  }

  return (
    <Page
      class="match"
      title={table.newMatch}
      actions={<Button bare icon={HELP} label={shellWords.value.howToPlay} href="#/help/table" />}
    >
      <section class="panel stack">
        <Lineup seats={seats} />
        {level && (
          <Choice
            title={words.opponent}
            options={LEVELS}
            chosen={otherLevel ? null : level}
            look={(each) => ({ icon: LEVEL_ICONS[each], label: table.levels[each] })}
            onChoose={(each) =>
              change({ seats: seats.map((seat) => ({ ...seat, level: seat.level && each })) })
            }
          />
        )}
      </section>
      <details
        class="panel"
        open={isExpanded}
        onToggle={({ currentTarget }) => change({ isExpanded: currentTarget.open })}
      >
        <summary>
          <Icon path={MENU} />
          <span>{words.more}</span>
          <small class="muted">{summaryOf(draft)}</small>
        </summary>
        <div class="stack">
          <Seating seats={seats} onChange={(next) => change({ seats: next })} />
          <RuleChoices setup={draft} onChange={change} />
        </div>
      </details>
      <div class="start choices">
        <a class="button" href={NEW_TABLE_ROUTE} onClick={invite}>
          <Icon path={TWO_PHONES} />
          <span>{phonesIntroWords.value.invite}</span>
        </a>
        <Button primary icon={PLAY} label={words.play} onClick={start} />
      </div>
    </Page>
  );
}
