import { type Messages, number, plural } from '../language.ts';

const shifts = (count: number) => plural(count, { one: '# movimiento', other: '# movimientos' });

export const solver: Pick<Messages, 'solver' | 'review' | 'medals' | 'learn'> = {
  solver: {
    findingTargets: 'Calculando las medallas…',
    findingHint: 'Buscando una pista…',
    findingMoments: 'Buscando mejores jugadas…',
    stopped: 'Se detuvo la búsqueda.',
    failed: 'La búsqueda falló.',
    tryAgain: 'Reintentar',
    targets: 'Metas de las medallas',
    target: {
      rummy: (medal, score) => `${medal}: ${number(score)} o más`,
      maze: (medal, count) => `${medal}: ${shifts(count)} como máximo`,
    },
    reached: 'Conseguida',
    noMedal: 'Sin medalla esta vez',
    shortBy: {
      rummy: (points) =>
        plural(points, {
          one: 'A # punto de la siguiente medalla.',
          other: 'A # puntos de la siguiente medalla.',
        }),
      maze: (count) => `A ${shifts(count)} de la siguiente medalla.`,
    },
    matchedSolver: 'Igualaste a la máquina.',
    beatSolver: '¡Superaste a la máquina!',
    hintsUsed: (count) => plural(count, { one: '# pista usada', other: '# pistas usadas' }),
    lookHere: {
      run: (score) => `Busca aquí una escalera que vale ${number(score)}.`,
      set: (score) => `Busca aquí una serie que vale ${number(score)}.`,
    },
    lookForKey: 'Busca aquí la siguiente llave.',
    slideThis: (shift) => `Desliza: ${shift}.`,
    traceThis: 'Traza estas.',
    tellMore: 'Dime más',
    noHint: { rummy: 'Nada a dos movimientos o menos.', maze: 'No se encontró salida desde aquí.' },
    review: 'Análisis',
    silverLine: 'Línea de plata',
    crownLine: 'Línea de corona',
  },

  review: {
    back: 'Volver',
    play: 'Reproducir',
    pause: 'Pausa',
    previous: 'Jugada anterior',
    next: 'Jugada siguiente',
    moves: 'Jugadas',
    place: (move, count) => `Jugada ${number(move)} de ${number(count)}.`,
    start: 'El reparto.',
    takeOver: 'Jugar desde aquí',
    yourGame: 'Tu partida',
    betterLine: 'Línea mejor',
    lines: 'Líneas mejores para ver',
    missedMeld: (count, score) =>
      count === 0
        ? `Aquí había una combinación que valía ${number(score)}.`
        : `Un movimiento aquí daba una combinación de ${number(score)}.`,
    betterMeld: (count, score, instead) =>
      count === 0
        ? `Otro trazo aquí daba ${number(score)} en vez de ${number(instead)}.`
        : `Un movimiento aquí daba ${number(score)} en vez de ${number(instead)}.`,
    missedWayOut: (count) =>
      count === 0
        ? 'Desde aquí podías salir sin mover nada.'
        : `Desde aquí podías salir en ${shifts(count)}.`,
    shorterWayOut: (count, instead) =>
      `Desde aquí podías salir en ${shifts(count)} en vez de ${number(instead)}.`,
    silverLine: 'Línea de plata: mirando un movimiento más allá.',
    crownLine: 'Línea de corona: la mejor partida de la máquina.',
    nothingMissed: 'No se encontró ninguna jugada mejor.',
    noSpoilers: 'Verás las líneas mejores al terminar la partida de este día.',
    unfinished: 'Aún no hay nada que analizar',
    unfinishedWhy: 'Una partida se analiza cuando termina.',
    toGame: 'Ir a la partida',
  },

  medals: {
    bronze: 'Medalla de bronce',
    silver: 'Medalla de plata',
    gold: 'Medalla de oro',
    crown: 'Corona',
  },

  learn: {
    title: (game) => `Aprende: ${game}`,
    progress: (step, steps) => `Paso ${number(step)} de ${number(steps)}.`,
    notThat: 'Eso todavía no.',
    ready: 'Ya puedes jugar',
    play: 'Jugar la partida de hoy',
    skip: 'Saltar a la partida de hoy',
    captions: {
      trace: 'Arrastra por tres valores seguidos: es una escalera.',
      rubOut: 'Valores iguales: una serie. Retrocede para borrar.',
      shift: 'Una flecha desliza toda su línea.',
      standIn: 'Un comodín suple a cualquier carta, salvo en un extremo.',
      lock: 'Las fichas anotadas quedan fijas. Las demás las saltan.',
      flush: 'Tres de un palo doblan la escalera. El oro multiplica.',
      price: 'Termina cuando quieras. Cada movimiento ahorrado da 8.',
      gate: 'Cualquier escalera o serie abre la primera puerta.',
      wall: 'Ningún trazo cruza un muro. ¡Prueba!',
      under: 'Desliza la línea: las fichas pasan bajo los muros.',
      cost: 'Cada movimiento cuesta 15. Usa los menos posibles.',
      draw: 'Empieza cada turno robando una carta.',
      group: 'Agrupa tus cartas en series y escaleras.',
      joker: 'Las cartas del valor cortado son comodines.',
      discard: 'Acaba cada turno tirando una carta.',
      pure: 'Necesitas una escalera pura: un palo, sin comodín.',
      aside: '¡Todo combinado! Aparta la carta que sobra.',
      declare: 'Declara y ganas.',
    },
    directions: {
      trace: (squares) => `Elige ${squares} y luego Anotar (tecla B).`,
      rubOut: (square) => `Elige ${square} para borrarla y luego Anotar (tecla B).`,
      bump: (squares) => `Elige ${squares}.`,
      shift: (arrow) => `Elige la flecha «${arrow}».`,
      confirm: (button) => `Elige «${button}» y confirma.`,
      closed: 'Elige el mazo.',
      open: 'Elige el pozo.',
      group: (card, group) =>
        `Elige ${card} y luego la etiqueta del grupo ${number(group)} (flecha arriba o abajo).`,
      discard: (card) => `Elige ${card} y luego Tirar.`,
      aside: (card) => `Elige ${card} y luego Declarar.`,
    },
  },
};
