import './avatar.css';
import type { JSX } from 'preact';
import type { Level } from '../../../engine/table/types.ts';

const INK = '#17222e';
const GOLD = '#f6c453';

// A level shows in more than colour: in the head's shape, its look, and one, two or three lamps on top.

const Easy = (): JSX.Element => (
  <>
    <path d="M12 48q1-9 12-9t12 9z" fill="#59b98b" />
    <path d="M24 15V8" stroke={INK} stroke-width="1.6" />
    <circle cx="24" cy="7.5" r="3" fill={GOLD} />
    <ellipse cx="24" cy="27" rx="15.5" ry="14" fill="#b9f5d3" />
    <path d="M18 25h0m12 0h0" stroke={INK} stroke-width="6" />
    <path d="M19 24h0m12 0h0" stroke="#fff" stroke-width="2" />
    <path d="M13.5 31h0m21 0h0" stroke="#ff9fa8" stroke-width="4.5" />
    <path d="M19 31.5h10a5 5 0 0 1-10 0" fill={INK} />
  </>
);

const Medium = (): JSX.Element => (
  <>
    <path d="M10 48q1-9 14-9t14 9z" fill="#5b96d6" />
    <path d="m19 15-2-6m12 6 2-6" stroke={INK} stroke-width="1.6" />
    <path d="M17 8.5h0m14 0h0" stroke={GOLD} stroke-width="5.5" />
    <path d="M8 24v6m32-6v6" stroke="#5b96d6" stroke-width="4" />
    <rect x="9" y="14" width="30" height="26" rx="7" fill="#cfe6ff" />
    <g fill="#fff" stroke={INK} stroke-width="1.7">
      <circle cx="17.5" cy="25" r="5" />
      <circle cx="30.5" cy="25" r="5" />
      <path d="M22.5 24.5h3" />
    </g>
    <path d="M18 25.5h0m12 0h0" stroke={INK} stroke-width="3.8" />
    <path d="M20 34q4 2.5 8 0" stroke={INK} stroke-width="1.8" />
  </>
);

const Expert = (): JSX.Element => (
  <>
    <path d="M8 48q2-9 16-9t16 9z" fill="#2b2147" />
    <path d="m15 16-1-6.5 5.5 3.5L24 6.5l4.5 6.5L34 9.5 33 16z" fill={GOLD} />
    <path d="M14 9.5h0M24 6h0m10 3.5h0" stroke={GOLD} stroke-width="4.2" />
    <path d="M13 15h22l4 5v11l-9 10H18L9 31V20z" fill="#e3d7ff" />
    <path d="M11 20h26v6l-4 4h-6l-3-2-3 2h-6l-4-4z" fill={INK} />
    <path d="m15 23.5 5.5 2m12.5-2-5.5 2" stroke="#6ff0ff" stroke-width="2.4" />
    <path d="M20 35.5q5 1 9-2" stroke={INK} stroke-width="1.8" />
  </>
);

const DRAWINGS: Readonly<Record<Level, () => JSX.Element>> = { easy: Easy, medium: Medium, expert: Expert };

/** A bot of that level, on a disc as wide as `--avatar-size`. */
export function BotFace({ level }: { readonly level: Level }): JSX.Element {
  const Drawing = DRAWINGS[level];
  return (
    <svg class="bot-face" viewBox="0 0 48 48" aria-hidden="true" data-level={level}>
      <Drawing />
    </svg>
  );
}
