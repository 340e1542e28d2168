import './match.css';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { FORMATS, LEVELS, RULES, readFormat } from '../../../engine/table/notation.ts';
import type { Format, Level, Rules } from '../../../engine/table/types.ts';
import { Button, Icon } from '../../kit/controls/button.tsx';
import { Choice } from '../../kit/controls/choice.tsx';
import { HELP } from '../../kit/icons/basic.ts';
import { PLAY } from '../../kit/icons/pages.ts';
import {
  MENU,
  ONE_DECK,
  ONE_STRIPE,
  POOL,
  THREE_STRIPES,
  TWO_DECKS,
  TWO_STRIPES,
  tallyMarks,
} from '../../kit/icons/table.ts';
import { Page } from '../../kit/page/page.tsx';
import { matchWords } from '../../locales/en/match.ts';
import { shellWords } from '../../locales/en/shell.ts';
import { tableWords } from '../../locales/en/table.ts';
import { formatName } from '../session/names.ts';
import { createMatchStarter } from '../session/start.ts';
import { currentDraft, type Draft, forgetDraft, keepDraft } from './draft.ts';
import { Lineup, Seating } from './seating.tsx';

const LEVEL_ICONS: Readonly<Record<Level, string>> = {
  easy: ONE_STRIPE,
  medium: TWO_STRIPES,
  expert: THREE_STRIPES,
};

const RULES_ICONS: Readonly<Record<Rules, string>> = { classic: ONE_DECK, club: TWO_DECKS };

/** A tally of the deals, or waves for a pool. */
function formatIcon(format: Format): string {
  const { kind, size } = readFormat(format);
  return kind === 'pool' ? POOL : tallyMarks(size);
}

/** Sets up a match at the table. One tap starts it against a bot; the rest waits behind More. */
export default function MatchScreen(): JSX.Element {
  const words = matchWords.value;
  const table = tableWords.value;
  const [draft, setDraft] = useState(currentDraft);
  const startMatch = useMemo(createMatchStarter, []);
  const { rules, format, seats, isExpanded } = draft;
  const [level, otherLevel] = new Set(seats.flatMap((seat) => seat.level ?? []));
  const { kind, size } = readFormat(format);

  function change(part: Partial<Draft>): void {
    const next = { ...draft, ...part };
    keepDraft(next);
    setDraft(next);
  }

  async function start(): Promise<void> {
    await startMatch({ rules, format, seats: seats.map((seat) => ({ ...seat, name: seat.name.trim() })) });
    forgetDraft();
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
          {words.more}
        </summary>
        <div class="stack">
          <Seating seats={seats} onChange={(next) => change({ seats: next })} />
          <Choice
            title={words.rules}
            options={RULES}
            chosen={rules}
            look={(each) => ({ icon: RULES_ICONS[each], label: table.rules[each] })}
            onChoose={(each) => change({ rules: each })}
            note={words.rulesWhy[rules]}
          />
          <Choice
            title={words.format}
            options={FORMATS}
            chosen={format}
            look={(each) => ({ icon: formatIcon(each), label: formatName(each) })}
            onChoose={(each) => change({ format: each })}
            note={kind === 'pool' ? words.poolWhy(size) : words.dealsWhy}
          />
        </div>
      </details>
      <Button primary class="start" icon={PLAY} label={words.play} onClick={start} />
    </Page>
  );
}
