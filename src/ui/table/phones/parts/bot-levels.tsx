import '../../../kit/controls/choice.css';
import type { JSX } from 'preact';
import { LEVELS } from '../../../../engine/table/notation.ts';
import type { Level } from '../../../../engine/table/types.ts';
import { tableWords } from '../../../locales/en/table.ts';
import { BotFace } from '../../seats/bot-face.tsx';

interface BotLevelsProps {
  readonly title: string;
  readonly onChoose: (level: Level) => void;
}

/** A button for each level of bot. */
export function BotLevels({ title, onChoose }: BotLevelsProps): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{title}</legend>
      <div class="choices">
        {LEVELS.map((level) => (
          <button key={level} type="button" class="button" onClick={() => onChoose(level)}>
            <BotFace level={level} />
            {tableWords.value.levels[level]}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
