import type { GameProps } from '../board/props.ts';

export function askForHint(_: GameProps): void {}
