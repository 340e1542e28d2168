import type { GameProps } from '../board/props.ts';

export default function NextTarget(_: GameProps): null {
  return null;
}
