import './scoresheet.css';
import type { JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { number } from '../../locales/language.ts';
import { Avatar } from '../seats/avatar.tsx';
import { SeatName } from '../seats/name.tsx';
import { Total } from '../seats/total.tsx';
import { formatName } from '../session/names.ts';
import type { TablePosition } from '../session/position.ts';
import { dealWinner } from '../session/standing.ts';

/** A row to a seat, so that six whole names fit a phone. The deals scroll between the names and the totals. */
export function Scoresheet({ position: { view, seats } }: { readonly position: TablePosition }): JSX.Element {
  const words = tableResultWords.value;
  const titleId = useId();
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // A dialog has no layout until it is open.
    const frame = requestAnimationFrame(() => scrollToEnd(scroller.current));
    return () => cancelAnimationFrame(frame);
  }, [view.sheet.length]);
  return (
    <div class="scoresheet">
      <p id={titleId}>
        <b>{words.scoresheet}</b> <span class="muted">{formatName(view.format)}</span>
      </p>
      <section ref={scroller} tabindex={0} aria-labelledby={titleId}>
        <table>
          <thead>
            <tr>
              <th scope="col">{words.deal}</th>
              {view.sheet.map((_, deal) => (
                <th key={deal} scope="col">
                  {number(deal + 1)}
                </th>
              ))}
              <th scope="col">{words.total}</th>
            </tr>
          </thead>
          <tbody>
            {seats.map((_, seat) => (
              <tr key={seat}>
                <th scope="row">
                  <div>
                    <Avatar seats={seats} seat={seat} />
                    <SeatName seats={seats} seat={seat} />
                  </div>
                </th>
                {view.sheet.map((result, deal) => {
                  const score = result.scores[seat];
                  const points = score ? number(score.points) : '–';
                  return <td key={deal}>{seat === dealWinner(result) ? <b>{points}</b> : points}</td>;
                })}
                <td>
                  <Total view={view} seat={seat} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
    </div>
  );
}

/** The latest deal is at the end, which in Arabic is on the left. */
function scrollToEnd(element: HTMLElement | null): void {
  if (!element) return;
  element.scrollLeft = document.dir === 'rtl' ? -element.scrollWidth : element.scrollWidth;
}
