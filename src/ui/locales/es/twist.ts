import type { twist as english } from '../en/twist.ts';

export const twist: typeof english = {
names: {
six: 'Seis movimientos',
sets: 'Solo series',
rocks: 'Rocas',
three: 'Tres combinaciones',
rows: 'Solo filas',
flush: 'Solo color',
thrift: 'Ahorro',
},
rules: {
six: 'Solo tienes seis movimientos. Aprovéchalos.',
sets: 'Solo valen las series: cartas del mismo valor.',
rocks: 'Veinte rocas que ni se mueven ni puntúan.',
three: 'La partida acaba con tu tercera combinación.',
rows: 'Solo se deslizan las filas, no las columnas.',
flush: 'Solo valen escaleras con tres cartas de un palo.',
thrift: 'Cada movimiento sin usar da 100.',
},
};
