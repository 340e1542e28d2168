import type { review as english } from '../en/review.ts';
import { number } from '../language.ts';
import { withShifts } from './grammar.ts';

export const review: typeof english = {
  back: 'Zurück',
  play: 'Abspielen',
  pause: 'Pause',
  previous: 'Voriger Zug',
  next: 'Nächster Zug',
  moves: 'Züge',
  place: (move, count) => `Zug ${number(move)} von ${number(count)}.`,
  start: 'Die Ausgangslage.',
  takeOver: 'Ab hier spielen',
  yourGame: 'Dein Spiel',
  betterLine: 'Besserer Weg',
  lines: 'Bessere Wege zum Ansehen',
  missedMeld: (shifts, score) =>
    shifts === 0
      ? `Hier lag eine Meldung für ${number(score)}.`
      : `Ein Schub hätte hier eine Meldung für ${number(score)} gebracht.`,
  betterMeld: (shifts, score, instead) =>
    shifts === 0
      ? `Eine andere Spur hätte hier ${number(score)} statt ${number(instead)} gebracht.`
      : `Ein Schub hätte hier ${number(score)} statt ${number(instead)} gebracht.`,
  missedWayOut: (shifts) =>
    shifts === 0 ? 'Von hier ging es ohne Schub hinaus.' : `Von hier ging es ${withShifts(shifts)} hinaus.`,
  shorterWayOut: (shifts, instead) =>
    shifts === 0
      ? `Von hier ging es ohne Schub hinaus, du hast ${number(instead)} gebraucht.`
      : `Von hier ging es ${withShifts(shifts)} statt ${number(instead)} hinaus.`,
  silverLine: 'Silberweg: einen Schub vorausgedacht.',
  crownLine: 'Königsweg: das beste Spiel des Computers.',
  parLine: 'Eine Par-Lösung: Kürzer geht es nicht.',
  nothingMissed: 'Kein besserer Zug gefunden.',
  noSpoilers: 'Bessere Wege siehst du, sobald du das Spiel dieses Tages beendet hast.',
  unfinished: 'Noch keine Analyse',
  unfinishedWhy: 'Ein Spiel lässt sich erst nach dem Ende analysieren.',
  toGame: 'Zum Spiel',
};
