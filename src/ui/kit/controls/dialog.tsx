import './dialog.css';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellWords } from '../../locales/en/shell.ts';
import { CLOSE } from '../icons/basic.ts';
import { Button } from './button.tsx';

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  /** Between the title and the button that closes it. */
  readonly bar?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** Open for as long as it is rendered. Escape, Back and a tap outside all close it. */
export function Dialog({ title, onClose, bar, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    element?.showModal();
    return () => {
      // Removing an open dialog does not hand the focus back, as closing one does.
      element?.remove();
      opener?.focus();
    };
  }, []);
  useLayoutEffect(() => {
    function closeOnBack(event: NavigateEvent): void {
      if (event.navigationType !== 'traverse' || !event.cancelable) return;
      event.preventDefault();
      onClose();
    }
    // Without the Navigation API, Back leaves the screen and the dialog goes with it.
    window.navigation?.addEventListener('navigate', closeOnBack);
    return () => window.navigation?.removeEventListener('navigate', closeOnBack);
  }, [onClose]);
  function closeOnBackdrop(event: MouseEvent): void {
    if (event.target === dialog.current) onClose();
  }
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the browser closes it on Escape
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose} onClick={closeOnBackdrop}>
      <div class="stack">
        <header class="bar">
          <h2 id={titleId}>{title}</h2>
          {bar}
          <Button bare icon={CLOSE} label={shellWords.value.close} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  readonly icon: string;
  readonly label: string;
  readonly onConfirm: () => void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ icon, label, onConfirm, children, ...dialog }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    dialog.onClose();
    onConfirm();
  };
  return (
    <Dialog {...dialog}>
      {children}
      <div class="choices">
        <Button icon={CLOSE} label={shellWords.value.cancel} onClick={dialog.onClose} />
        <Button primary icon={icon} label={label} onClick={confirm} />
      </div>
    </Dialog>
  );
}
