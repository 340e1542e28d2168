import type { GameProps } from '../board/props.ts';

export default function ResultMedal(_: GameProps): null {
  return null;
}
