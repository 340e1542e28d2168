import './board.css';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Canvas } from '../../kit/canvas/canvas.tsx';
import { createPainter } from './painter.ts';
import type { Scene } from './scene.ts';

interface BoardPictureProps {
  readonly scene: Scene;
  /** What lies over the canvas: the buttons, if the board is to be played. */
  readonly children?: ComponentChildren;
}

/** The board, as large as fits the room that its parent gives it. It never mirrors. */
export function BoardPicture({ scene, children }: BoardPictureProps): JSX.Element {
  const painter = useMemo(() => createPainter(scene), [scene]);
  const { columns, rows } = scene.view.peek();
  return (
    <div class="stage" dir="ltr" data-columns={columns} style={{ '--columns': columns, '--rows': rows }}>
      <div class="board">
        <div class="board-canvas">
          <Canvas {...painter} />
        </div>
        {children}
      </div>
    </div>
  );
}
