import { number, translated } from '../language.ts';

export const learn = {
  title: (game: string) => `Learn: ${game}`,
  progress: (step: number, steps: number) => `Step ${number(step)} of ${number(steps)}.`,
  notThat: 'Not that one yet.',
  ready: 'You are ready',
  play: 'Play today’s game',
  skip: 'Skip to today’s game',

  /** Each stands beside a small picture, so it is best kept to two short lines. */
  captions: {
    trace: 'Drag across three ranks in order to bank a run.',
    rubOut: 'Equal ranks make a set. Slide back to rub out a slip.',
    shift: 'An arrow shifts its whole line.',
    standIn: 'A stand-in fills in for any card, but not at an end.',
    lock: 'Banked tiles lock. Others hop over them.',
    flush: 'Three of a suit double a run. Gold multiplies too.',
    stack: 'Two gold squares in one meld multiply each other. Aim high!',
    price: 'Finish when you like. Each shift you save pays 8.',
    gate: 'Any run or set, anywhere, is the first gate’s key.',
    wall: 'No trace can cross a wall. Try it!',
    under: 'Shift the line: tiles slide under walls.',
    cost: 'Each shift costs 15. Use as few as you can.',
    draw: 'Start each turn by drawing a card.',
    group: 'Group your cards into sets and sequences.',
    joker: 'Cards of the cut rank are jokers: they fill any gap.',
    discard: 'End each turn by discarding a card.',
    pure: 'You need one pure sequence: one suit, no joker.',
    aside: 'All in melds! Put the spare card aside.',
    declare: (button: string) => `Press “${button}”, and you win.`,
  },

  /** For the keyboard and screen readers. To choose is to press Enter, or to tap. */
  directions: {
    trace: (squares: string) => `Choose ${squares}, then Bank (key B).`,
    rubOut: (square: string) => `Choose ${square} to rub it out, then Bank (key B).`,
    bump: (squares: string) => `Choose ${squares}.`,
    shift: (arrow: string) => `Choose the arrow “${arrow}”.`,
    confirm: (button: string) => `Choose “${button}”, then confirm.`,
    closed: 'Choose the closed deck.',
    open: 'Choose the open pile.',
    group: (card: string, group: number) =>
      `Choose the ${card}, then the label of group ${number(group)} (Up or Down key).`,
    discard: (card: string) => `Choose the ${card}, then Discard.`,
    aside: (card: string) => `Choose the ${card}, then Declare.`,
  },
};

export const learnWords = translated('learn', learn);
