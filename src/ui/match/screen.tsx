import './match.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FORMATS, LEVELS, RULES, readFormat } from '../../engine/table/notation.ts';
import type { Format, Rules } from '../../engine/table/types.ts';
import { PLAY } from '../home/icons.ts';
import { matchWords } from '../locales/en/match.ts';
import { shellWords } from '../locales/en/shell.ts';
import { tableWords } from '../locales/en/table.ts';
import { Button, Icon } from '../shared/button.tsx';
import { HELP } from '../shared/icons.ts';
import { Page } from '../shared/page.tsx';
import { Choice } from '../table/choice.tsx';
import { LEVEL_ICONS, MENU } from '../table/icons.ts';
import { formatName } from '../table/names.ts';
import { AGAINST_A_BOT } from '../table/play.ts';
import { type Setup, startMatch } from '../table/start.ts';
import { Lineup, Seating } from './seating.tsx';

const ONE_DECK = 'M6 3h12v18H6zM12 8.5 9.5 12l2.5 3.5 2.5-3.5z';
const TWO_DECKS = 'M4 7h10v14H4zM9 7V3h11v14h-6';
const POOL = 'M3 8q3-3 6 0t6 0 6 0M3 13q3-3 6 0t6 0 6 0M3 18q3-3 6 0t6 0 6 0';

const RULES_ICONS: Readonly<Record<Rules, string>> = { classic: ONE_DECK, club: TWO_DECKS };

/** A tally of the deals, or waves for a pool. */
function formatIcon(format: Format): string {
  const { kind, size } = readFormat(format);
  return kind === 'pool' ? POOL : `M${14 - size * 2} 6${'v12m4-12'.repeat(size)}`;
}

/** Sets up a match at the table. One tap starts it against a bot; the rest waits behind More. */
export default function MatchScreen(): JSX.Element {
  const [words, table] = [matchWords.value, tableWords.value];
  const [setup, setSetup] = useState<Setup>({ rules: 'classic', format: 'deals-1', seats: AGAINST_A_BOT });
  const change = (part: Partial<Setup>): void => setSetup({ ...setup, ...part });
  const { rules, format, seats } = setup;
  const [level, otherLevel] = new Set(seats.flatMap((seat) => seat.level ?? []));
  const { kind, size } = readFormat(format);
  const start = (): Promise<void> =>
    startMatch({ ...setup, seats: seats.map((seat) => ({ ...seat, name: seat.name.trim() })) });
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
      <details class="panel">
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
