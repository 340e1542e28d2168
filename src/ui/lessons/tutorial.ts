import type { ComponentChildren, JSX } from 'preact';
import type { Walkthrough } from './walkthrough.ts';

/** How one step is put to the player. */
export interface Lesson {
  readonly topic: string;
  readonly picture: ComponentChildren;
  readonly caption: string;
  /** The step without the hand, for a keyboard or a screen reader. */
  readonly directions: string;
  /** Selectors for what is left to do: one to tap, or several to drag through. */
  targets(): readonly string[];
  /** The tap opens a dialog, whose main button is to be pressed too. */
  readonly confirms: boolean;
}

/** What every tutorial shows, for its game to find room for. */
export interface StageParts {
  readonly title: JSX.Element;
  readonly skip: JSX.Element;
  readonly card: JSX.Element;
}

/** One game, opened for teaching. */
export interface Tutorial {
  readonly walkthrough: Walkthrough;
  lessons(): readonly Lesson[];
  Stage(parts: StageParts): JSX.Element;
  close?(): void;
}
