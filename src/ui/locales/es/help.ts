import type { help as english } from '../en/help.ts';

export const help: typeof english = {
  play: 'Jugar',
  goal: {
    rummy:
      'Desliza filas y columnas para formar combinaciones, y trázalas para puntuar. Tienes cuarenta movimientos.',
    twist: 'Rummy con pocos movimientos y una regla que cambia con el día de la semana.',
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
  twists: 'Los siete giros',
  unspentInTwist: 'Termina cuando quieras: cada movimiento sin usar da 8, o 100 en Ahorro.',
  walls: 'Un trazo no cruza muros ni puertas cerradas. Las fichas pasan por debajo.',
  anywhere:
    'Solo se anota la llave de la siguiente puerta, esté donde esté. El peón encuentra el camino solo.',
  mazeScore: 'Empiezas con 600 y cada movimiento cuesta 15.',
  keyWorth: 'Una llave no da puntos. Solo la puerta 6 mira cuánto vale una combinación, y se calcula así.',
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
};
