import './scoresheet.css';
import type { JSX } from 'preact';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { number } from '../../locales/language.ts';
import { formatName, seatName } from '../session/names.ts';
import type { TablePosition } from '../session/position.ts';

/** Every finished deal's points, and each seat's total. The total of a seat that is out is struck through. */
export function Scoresheet({ position: { view, seats } }: { readonly position: TablePosition }): JSX.Element {
  const words = tableResultWords.value;
  return (
    <table class="scoresheet">
      <caption>
        {words.scoresheet} <span class="muted">{formatName(view.format)}</span>
      </caption>
      <thead>
        <tr>
          <th scope="col">{words.deal}</th>
          {seats.map((_, seat) => (
            <th key={seat} scope="col" dir="auto">
              {seatName(seats, seat)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.sheet.map(({ scores, winner }, deal) => (
          <tr key={deal}>
            <th scope="row">{number(deal + 1)}</th>
            {scores.map((score, seat) => (
              <td key={seat}>
                {score ? seat === winner ? <b>{number(score.points)}</b> : number(score.points) : '–'}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{words.total}</th>
          {view.seats.map(({ total, status }, seat) => (
            <td key={seat}>{status === 'out' ? <s>{number(total)}</s> : number(total)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
