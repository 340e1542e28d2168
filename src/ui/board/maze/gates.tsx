import './gates.css';
import type { JSX } from 'preact';
import { STAR_PATH } from '../../kit/cards/faces.ts';
import { Icon } from '../../kit/controls/button.tsx';
import { CHECK } from '../../kit/icons/basic.ts';
import { mazeWords } from '../../locales/en/maze.ts';

/** Each gate's key as a row of little cards. `*` is a star. */
const KEY_PICTURES = [[...'???'], [...'777'], [...'3456'], [...'?*?'], [...'7777'], ['60+']];

/** Only the last gate asks what its key is worth. Gates count from 0. */
export const asksForWorth = (gate: number): boolean => gate === KEY_PICTURES.length - 1;

/** The picture of a gate's key, on the gate's colour and over its pips. Gates count from 0. */
export function KeyPicture({ gate }: { readonly gate: number }): JSX.Element {
  return (
    <span class="key-picture" style={{ '--gate': `var(--gate-${gate + 1})` }} dir="ltr" aria-hidden="true">
      <span>
        {KEY_PICTURES[gate]?.map((mark, place) => (
          <b key={place}>
            {mark === '*' ? (
              <svg viewBox="0 0 24 24" aria-hidden="true">
                <path d={STAR_PATH} />
              </svg>
            ) : (
              mark
            )}
          </b>
        ))}
      </span>
      <span>
        {KEY_PICTURES.slice(0, gate + 1).map((_, pip) => (
          <i key={pip} />
        ))}
      </span>
    </span>
  );
}

function stateOf(gate: number, opened: number): 'open' | 'next' | 'closed' {
  if (gate === opened) return 'next';
  return gate < opened ? 'open' : 'closed';
}

/** All six gates: which are open, and which is next. */
export function GateStrip({ opened }: { readonly opened: number }): JSX.Element {
  const words = mazeWords.value;
  return (
    <ol class="gates" aria-label={words.gates}>
      {words.keys.map((key, gate) => {
        const state = stateOf(gate, opened);
        const label = words.gate[state](gate + 1, key);
        return (
          <li key={gate} class={state} title={label}>
            <KeyPicture gate={gate} />
            {state === 'open' && <Icon path={CHECK} />}
            <span class="unseen">{label}</span>
          </li>
        );
      })}
    </ol>
  );
}
