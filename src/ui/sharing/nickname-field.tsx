import '../kit/controls/text-box.css';
import './nickname-field.css';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LONGEST_NAME } from '../../games/table-play.ts';
import { changeNickname } from '../../store/league/sender.ts';
import { shareWords } from '../locales/en/share.ts';
import { useOwnSender } from './use-sender.ts';

interface NameFieldProps {
  readonly label: string;
  readonly value: string;
  readonly placeholder?: string;
  readonly onInput: (typed: string) => void;
}

export function NameField({ label, onInput, ...input }: NameFieldProps): JSX.Element {
  return (
    <label class="name-field">
      {label}
      <input
        {...input}
        class="text-box"
        dir={input.value ? 'auto' : undefined}
        maxLength={LONGEST_NAME}
        autocomplete="off"
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

/** The player's own. It is stored as it is typed, so the next tap shares it. */
export function NicknameField(): JSX.Element {
  const sender = useOwnSender();
  const [typed, setTyped] = useState<string>();

  function change(text: string): void {
    setTyped(text);
    void changeNickname(text);
  }

  return (
    <NameField label={shareWords.value.nickname} value={typed ?? sender?.nickname ?? ''} onInput={change} />
  );
}
