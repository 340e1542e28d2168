import { type Messages, number, plural } from '../language.ts';

const shifts = (count: number) => plural(count, { one: '# movimiento', other: '# movimientos' });

export const board: Pick<Messages, 'maze' | 'result' | 'help'> = {
  maze: {
    gates: 'Puertas',
    gate: {
      open: (gate, key) => `Puerta ${gate}, abierta: ${key}`,
      next: (gate, key) => `Puerta ${gate}, la siguiente: ${key}`,
      closed: (gate, key) => `Puerta ${gate}, cerrada: ${key}`,
    },
    anywhere: (key) => `Traza donde quieras ${key}.`,
    walls: { L: 'muro a la izquierda', R: 'muro a la derecha', U: 'muro arriba', D: 'muro abajo' },
    closedGates: {
      L: (gate) => `puerta ${gate} a la izquierda`,
      R: (gate) => `puerta ${gate} a la derecha`,
      U: (gate) => `puerta ${gate} arriba`,
      D: (gate) => `puerta ${gate} abajo`,
    },
    walker: 'el peón está aquí',
    walk: 'Guiar al peón',
    walking: 'Guía al peón con el dedo o las flechas.',
    atGate: (gate) => `El peón está en la puerta ${gate}.`,
  },

  result: {
    ask: { rummy: '¿Terminar ya?', maze: '¿Te rindes?' },
    finishPays: (pay, total) =>
      `Los movimientos que te sobran dan ${number(pay)}, para un total de ${number(total)}.`,
    givingUpScores: 'Rendirse da 0 puntos.',
    stillThere: {
      rummy: 'Aún quedan combinaciones en el tablero.',
      maze: 'La siguiente llave ya está en el tablero.',
    },
    finished: 'Puntuación final',
    finishedTight: 'Puntuación final, Estricto',
    won: 'Saliste del laberinto en',
    gaveUp: 'Te rendiste',
    shifts,
    shiftsAndPar: (count, par) => `${shifts(count)}, par ${number(par)}`,
    shiftsAndBest: (count, best) => `${shifts(count)}, mejor marca ${number(best)}`,
    gatesOpened: (count) => `${number(count)} de 6 puertas`,
    melds: 'Combinaciones anotadas',
    unspent: (count) => `${shifts(count)} sin usar`,
    total: 'Total',
    playAgain: 'Repetir',
    newDeal: 'Otro reparto',
  },

  help: {
    play: 'Jugar',
    goal: {
      rummy:
        'Desliza filas y columnas para formar combinaciones, y trázalas para puntuar. Tienes cuarenta movimientos.',
      maze: 'Abre seis puertas con los menos movimientos posibles. La llave de cada una es una combinación.',
    },
    melds: 'Combinaciones',
    trace:
      'Arrastra por tres o más casillas contiguas, girando cuanto quieras, o tócalas y pulsa Anotar. Retrocede para borrar.',
    run: 'Una escalera sube o baja de uno en uno, con cualquier palo. El as va abajo o arriba.',
    set: 'Una serie son cartas del mismo valor.',
    standIn: 'Las estrellas y las casillas de oro son comodines: llenan cualquier hueco, salvo los extremos.',
    shifts: 'Movimientos',
    shift:
      'Una flecha desliza su línea un paso, y lo que sale entra por el otro lado. Las casillas anotadas quedan fijas y las demás las saltan.',
    takeBack: 'En una partida diaria solo se puede deshacer la última jugada.',
    scoring: 'Puntuación',
    sum: 'Suma los valores: J 11, Q 12, K 13, comodín 7. El as vale 14, o 1 al pie de una escalera.',
    length: 'Cuatro casillas valen ×1,5, cinco ×2, seis o más ×3.',
    flush: 'Una escalera con tres cartas del mismo palo es color: ×2.',
    gold: 'Las casillas de oro multiplican, y se acumulan.',
    unspent: 'Termina cuando quieras: cada movimiento sin usar da 8.',
    tight:
      'El modo Estricto, que se elige antes de la primera jugada, solo admite dos comodines por combinación.',
    walls: 'Un trazo no cruza muros ni puertas cerradas. Las fichas pasan por debajo.',
    anywhere:
      'Solo se anota la llave de la siguiente puerta, esté donde esté. El peón encuentra el camino solo.',
    mazeScore: 'Empiezas con 600 y cada movimiento cuesta 15.',
    keyboard: 'Teclado',
    keys: {
      move: 'Moverse por el tablero',
      trace: 'Trazar una casilla o pulsar una flecha',
      bank: 'Anotar',
      slide: 'Deslizar esta fila o columna',
      rub: 'Borrar una casilla, o todas',
      undo: 'Deshacer, rehacer',
      read: 'Oír la fila o la columna',
    },
  },
};
