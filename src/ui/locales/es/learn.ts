import type { learn as english } from '../en/learn.ts';
import { number } from '../language.ts';

export const learn: typeof english = {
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
    declare: (button) => `Pulsa «${button}» y ganas.`,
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
};
