import './choice.css';
import type { JSX } from 'preact';
import { Button } from './button.tsx';

interface ChoiceProps<Option> {
  readonly title: string;
  readonly options: readonly Option[];
  readonly chosen: Option | null | undefined;
  readonly look: (option: Option) => { readonly icon: string; readonly label: string };
  readonly onChoose: (option: Option) => void;
  /** What the chosen option means. */
  readonly note?: string;
}

/** One of a few, each with its picture. */
export function Choice<Option extends string>({
  title,
  options,
  chosen,
  look,
  onChoose,
  note,
}: ChoiceProps<Option>): JSX.Element {
  return (
    <fieldset class="choice">
      <legend>{title}</legend>
      <div class="choices">
        {options.map((option) => (
          <Button
            key={option}
            {...look(option)}
            aria-pressed={option === chosen}
            onClick={() => onChoose(option)}
          />
        ))}
      </div>
      {note && <p class="muted">{note}</p>}
    </fieldset>
  );
}
