import { STAR_PATH, SUIT_PATHS } from '../cards/faces.ts';
import { reducedMotion } from '../styles/appearance.ts';

const SHAPES = [...Object.values(SUIT_PATHS), STAR_PATH];
const COLOURS = ['gold', 'gold', 'card', 'suit-H', 'star'];
const MOST_PIECES = 70;

const pick = (items: readonly string[]): string => items[Math.floor(Math.random() * items.length)] ?? '';

/** Throws suits and stars from a point of the screen. `strength`, from 0 to 1, is how much there is to cheer. */
export function celebrate(strength: number, x = innerWidth / 2, y = innerHeight / 3): void {
  if (reducedMotion.peek()) return;
  for (let count = 0; count < 5 + strength * MOST_PIECES; count++) {
    const piece = document.createElement('i');
    piece.style.cssText = `position:fixed;z-index:9;pointer-events:none;left:${x - 12}px;top:${y - 12}px;width:24px;height:24px;background:var(--${pick(COLOURS)});clip-path:path("${pick(SHAPES)}")`;
    document.body.append(piece);

    const angle = Math.random() * 2 * Math.PI;
    const reach = (50 + strength * 260) * (0.4 + Math.random() * 0.6);
    const across = Math.cos(angle) * reach;
    const down = Math.sin(angle) * reach;
    const spin = Math.random() * 2 - 1;
    piece.animate(
      [
        { transform: 'scale(.2)', easing: 'cubic-bezier(.1,.8,.3,1)' },
        {
          transform: `translate(${across}px,${down}px) rotate(${spin / 2}turn) scale(.7)`,
          opacity: 1,
          easing: 'ease-in',
        },
        {
          transform: `translate(${across * 1.1}px,${down + 90}px) rotate(${spin}turn) scale(.5)`,
          opacity: 0,
        },
      ],
      700 + strength * 900 + Math.random() * 300,
    ).onfinish = () => piece.remove();
  }
}
