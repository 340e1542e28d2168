import './rule-choices.css';
import type { JSX } from 'preact';
import { FORMATS, RULES, readFormat } from '../../../engine/table/notation.ts';
import type { Format, Rules } from '../../../engine/table/types.ts';
import { Choice } from '../../kit/controls/choice.tsx';
import { Switch } from '../../kit/controls/switch.tsx';
import { ONE_DECK, POOL, REJOIN, TWO_DECKS, tallyMarks } from '../../kit/icons/table.ts';
import { matchWords } from '../../locales/en/match.ts';
import { tableWords } from '../../locales/en/table.ts';
import { listed } from '../../locales/listed.ts';
import { formatName } from '../session/names.ts';
import { allowsRejoining, type MatchRules } from '../session/start.ts';

const RULES_ICONS: Readonly<Record<Rules, string>> = { classic: ONE_DECK, club: TWO_DECKS };

/** A tally of the deals, or waves for a pool. */
function formatIcon(format: Format): string {
  const { kind, size } = readFormat(format);
  return kind === 'pool' ? POOL : tallyMarks(size);
}

/** The choices in one line: `Club · Pool 101 · Rejoining`. */
export function summaryOf(setup: MatchRules): string {
  const rejoining = allowsRejoining(setup) && matchWords.value.rejoining;
  return listed(tableWords.value.rules[setup.rules], formatName(setup.format), rejoining);
}

interface RuleChoicesProps {
  readonly setup: MatchRules;
  readonly onChange: (part: Partial<MatchRules>) => void;
}

/** The rules, the length of the match and, for a pool, whether a player may rejoin it. */
export function RuleChoices({ setup, onChange }: RuleChoicesProps): JSX.Element {
  const words = matchWords.value;
  const { kind, size } = readFormat(setup.format);
  return (
    <div class="rule-choices stack">
      <Choice
        title={words.rules}
        options={RULES}
        chosen={setup.rules}
        look={(rules) => ({ icon: RULES_ICONS[rules], label: tableWords.value.rules[rules] })}
        onChoose={(rules) => onChange({ rules })}
        note={words.rulesWhy[setup.rules]}
      />
      <Choice
        title={words.format}
        options={FORMATS}
        chosen={setup.format}
        look={(format) => ({ icon: formatIcon(format), label: formatName(format) })}
        onChoose={(format) => onChange({ format })}
        note={kind === 'pool' ? words.poolWhy(size) : words.dealsWhy}
      />
      {kind === 'pool' && (
        <div>
          <Switch
            icon={REJOIN}
            isOn={allowsRejoining(setup)}
            onChange={(rejoining) => onChange({ rejoining })}
          >
            <b>{words.rejoining}</b>
          </Switch>
          <p class="muted">{words.rejoiningWhy}</p>
        </div>
      )}
    </div>
  );
}
