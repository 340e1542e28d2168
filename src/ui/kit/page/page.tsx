import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { shellWords } from '../../locales/en/shell.ts';
import { Button } from '../controls/button.tsx';
import { HOME } from '../icons/basic.ts';
import { isFirstScreenReady, markScreenReady } from './first-screen.ts';

interface TitleProps {
  readonly title: string;
  readonly class?: string;
  /** What to show, if more than the title. */
  readonly children?: ComponentChildren;
}

/** A screen's one `h1`. It names the tab, and takes the focus so that a screen reader hears of the new page. */
export function Title({ title, children, ...rest }: TitleProps): JSX.Element {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = title === 'ShiftRummy' ? title : `${title} · ShiftRummy`;
  }, [title]);
  useLayoutEffect(() => {
    if (isFirstScreenReady.peek()) heading.current?.focus();
  }, []);
  return (
    <h1 ref={heading} tabindex={-1} {...rest}>
      {children ?? title}
    </h1>
  );
}

export function HomeButton(): JSX.Element {
  return <Button bare icon={HOME} label={shellWords.value.home} href="#/" />;
}

interface PageProps extends TitleProps {
  /** Buttons for the end of the top bar. */
  readonly actions?: ComponentChildren;
}

/** A scrolling page under a bar with Home and the title. */
export function Page({ title, actions, children, class: extra = '' }: PageProps): JSX.Element {
  useEffect(markScreenReady, []);
  return (
    <main class={`page ${extra}`}>
      <header class="bar">
        <HomeButton />
        <Title title={title} />
        {actions}
      </header>
      {children}
    </main>
  );
}
