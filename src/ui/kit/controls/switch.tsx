import './switch.css';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './button.tsx';

interface SwitchProps {
  readonly icon: string;
  readonly isOn: boolean;
  readonly onChange: (isOn: boolean) => void;
  /** Its label. */
  readonly children: ComponentChildren;
}

export function Switch({ icon, isOn, onChange, children }: SwitchProps): JSX.Element {
  return (
    <label class="switch">
      <Icon path={icon} />
      <span class="name">{children}</span>
      <input
        type="checkbox"
        role="switch"
        checked={isOn}
        aria-checked={isOn}
        onChange={() => onChange(!isOn)}
      />
    </label>
  );
}
