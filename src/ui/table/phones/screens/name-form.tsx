import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../../kit/controls/button.tsx';
import { Fault } from '../../../kit/controls/fault.tsx';
import { phonesWords } from '../../../locales/en/phones.ts';
import { NameField } from '../../../sharing/nickname-field.tsx';
import { typedName } from '../../session/names.ts';

interface NameFormProps {
  readonly name: string;
  readonly icon: string;
  readonly label: string;
  /** Stores a table and leaves the page, or answers what is wrong. It rejects if storage fails. */
  readonly onSubmit: (name: string) => Promise<string | undefined>;
  readonly children?: ComponentChildren;
}

/** Asks for the player's name, and acts once however often it is sent. */
export function NameForm({ name: lastName, icon, label, onSubmit, children }: NameFormProps): JSX.Element {
  const words = phonesWords.value;
  const [typed, setTyped] = useState(lastName);
  const [fault, setFault] = useState<string>();
  const [isSent, setIsSent] = useState(false);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSent) return;
    const name = typedName({ name: typed, level: null });
    if (!name) return setFault(words.needsName);
    setIsSent(true);
    const refusal = await onSubmit(name).catch(() => words.notStored);
    setFault(refusal);
    setIsSent(refusal === undefined);
  }

  return (
    <form class="stack" noValidate onSubmit={submit}>
      <NameField label={words.yourName} value={typed} onInput={setTyped} />
      {children}
      {fault && <Fault>{fault}</Fault>}
      <button type="submit" class="button primary">
        <Icon path={icon} />
        {label}
      </button>
    </form>
  );
}
