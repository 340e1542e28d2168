import './scoresheet.css';
import type { JSX } from 'preact';
import { tableResultWords } from '../../locales/en/table-result.ts';
import { number } from '../../locales/language.ts';
import { formatName, seatName } from '../session/names.ts';
import type { TablePosition } from '../session/position.ts';
import { dealWinner, isOutOfPool } from '../session/standing.ts';

/** Every finished deal's points, and each seat's total. The total of a seat that is out of a pool is struck through. */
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
        {view.sheet.map((result, deal) => (
          <tr key={deal}>
            <th scope="row">{number(deal + 1)}</th>
            {result.scores.map((score, seat) => {
              const points = score ? number(score.points) : '–';
              return <td key={seat}>{seat === dealWinner(result) ? <b>{points}</b> : points}</td>;
            })}
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{words.total}</th>
          {view.seats.map(({ total }, seat) => (
            <td key={seat}>{isOutOfPool(view, seat) ? <s>{number(total)}</s> : number(total)}</td>
          ))}
        </tr>
      </tfoot>
    </table>
  );
}
