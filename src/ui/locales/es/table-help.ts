import type { tableHelp as english } from '../en/table-help.ts';

export const tableHelp: typeof english = {
  goal: 'Combina tus 13 cartas antes que nadie. Los puntos penalizan: gana el total más bajo.',
  turn: 'Un turno',
  draw: 'Roba del mazo o del pozo: tócalo, o arrastra una carta a tu mano.',
  discard: 'Tira una carta, pero no la que acabas de tomar del pozo.',
  group: 'Arrastra las cartas para ordenarlas. O elige algunas y toca Agrupar o la etiqueta de un grupo.',
  melds: 'Combinaciones',
  examples: {
    pure: 'Tres o más seguidas del mismo palo, sin comodín.',
    sequence: 'Lo mismo, con comodines.',
    set: 'Tres o cuatro del mismo valor, de palos distintos. Admite comodines.',
    invalid: 'El as va abajo o arriba, nunca en medio.',
  },
  printed: 'Los dos comodines impresos lo son en todas las rondas. En pequeño se ven como una estrella.',
  wild: 'Se corta una carta. Todas las de su valor son comodines en esa ronda. En estas imágenes lo son los ochos.',
  declaring: 'Declarar',
  declare:
    'Roba, aparta una carta y muestra las otras 13. Cada grupo debe ser una combinación, y uno, una escalera pura.',
  invalid: 'Una declaración nula cuesta 80 puntos.',
  points: 'Puntos',
  counted:
    'Los demás suman sus cartas sin combinar, hasta 80. A, K, Q y J valen 10; los comodines, 0, y el resto, su número.',
  drops: 'Retirarse cuesta 20 antes de robar por primera vez y 40 después. En una partida a 201, 25 y 50.',
  goodPlay: 'Para jugar bien',
  tips: {
    pure: 'Forma primero la escalera pura. Sin ella no puedes declarar.',
    middle: 'Guarda las cartas medias. Caben en más escaleras que los reyes y los ases.',
    jokers: 'Guarda los comodines. Llenan cualquier hueco y no suman.',
    high: 'Suelta las cartas altas que no encajan. Son las más caras.',
    watch: 'Fíjate en lo que toma el siguiente jugador y no le tires cartas vecinas.',
    drop: 'Retírate si no tienes comodín ni inicio de escalera. Mejor 20 puntos que 80.',
  },
  club: 'Reglas de club',
  clubRules: {
    decks: 'Siempre hay dos barajas.',
    sequences:
      'Necesitas dos escaleras, una de ellas pura. Un comodín en su propio lugar no le quita la pureza.',
    count: 'Sin escalera pura suman todas las cartas. Sin segunda escalera, todas menos la pura.',
    jokers: 'No se puede tomar un comodín del pozo.',
    invalid: 'Una declaración nula te deja fuera de la ronda.',
  },
  keyboard: 'Teclado',
  keys: {
    draw: 'Robar: mazo, pozo',
    cards: 'Ir de carta en carta',
    groups: 'Ir de grupo en grupo',
    select: 'Elegir, anular la selección',
    move: 'Mover una carta',
    group: 'Crear un grupo',
    sort: 'Ordenar por palo, por valor o de la mejor forma',
    discard: 'Tirar',
  },
  replay:
    'Al terminar, la repetición muestra todas las manos boca arriba y marca los fallos. Desde cualquier jugada puedes seguir y probar otra carta.',
};
