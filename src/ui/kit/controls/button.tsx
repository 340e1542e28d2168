import type { ButtonHTMLAttributes, JSX } from 'preact';

export function Icon({ path }: { readonly path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface ButtonProps extends Pick<ButtonHTMLAttributes, 'aria-pressed' | 'autofocus'> {
  readonly icon: string;
  readonly label: string;
  /** Shows the picture alone; the label is still spoken, and shown on hover. */
  readonly bare?: boolean;
  readonly primary?: boolean;
  readonly disabled?: boolean;
  readonly class?: string;
  /** Makes it a link. */
  readonly href?: string;
  readonly onClick?: () => void;
}

/** Every control has a picture, so that the games can be played without reading. */
export function Button({
  icon,
  label,
  bare,
  primary,
  disabled,
  href,
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  const shared = {
    class: ['button', bare && 'bare', primary && 'primary', rest.class].filter(Boolean).join(' '),
    title: bare ? label : undefined,
    onClick: disabled ? undefined : onClick,
    children: [
      <Icon key="icon" path={icon} />,
      <span key="label" class={bare ? 'unseen' : undefined}>
        {label}
      </span>,
    ],
  };
  // Not `disabled`, which would throw the keyboard's focus away when the last undo is used.
  return href ? (
    <a {...shared} href={href} />
  ) : (
    <button type="button" {...rest} {...shared} aria-disabled={disabled} />
  );
}
