import type { learn as english } from '../en/learn.ts';
import { number } from '../language.ts';

export const learn: typeof english = {
  title: (game) => `Aprenda: ${game}`,
  progress: (step, steps) => `Passo ${number(step)} de ${number(steps)}.`,
  notThat: 'Isso ainda não.',
  ready: 'Tudo pronto',
  play: 'Jogar o jogo de hoje',
  skip: 'Ir para o jogo de hoje',
  captions: {
    trace: 'Arraste por três valores seguidos: é uma sequência.',
    rubOut: 'Valores iguais: uma trinca. Volte atrás para apagar.',
    shift: 'Uma seta desliza a fileira inteira.',
    standIn: 'Um curinga vale por qualquer carta, menos nas pontas.',
    lock: 'Peças marcadas ficam fixas. As outras saltam por cima.',
    flush: 'Três de um naipe dobram a sequência. O ouro multiplica.',
    price: 'Termine quando quiser. Cada movimento poupado rende 8.',
    gate: 'Qualquer sequência ou trinca abre o primeiro portão.',
    wall: 'Nenhum traço atravessa um muro. Tente!',
    under: 'Deslize a fileira: as peças passam sob os muros.',
    cost: 'Cada movimento custa 15. Use o mínimo possível.',
    draw: 'Comece cada vez comprando uma carta.',
    group: 'Agrupe as cartas em trincas e sequências.',
    joker: 'As cartas do valor virado são curingas.',
    discard: 'Termine cada vez descartando uma carta.',
    pure: 'É preciso uma sequência limpa: um naipe, sem curinga.',
    aside: 'Tudo combinado! Separe a carta que sobra.',
    declare: (button) => `Toque em “${button}” e vença.`,
  },
  directions: {
    trace: (squares) => `Escolha ${squares} e depois Marcar (tecla B).`,
    rubOut: (square) => `Escolha ${square} para apagá-la e depois Marcar (tecla B).`,
    bump: (squares) => `Escolha ${squares}.`,
    shift: (arrow) => `Escolha a seta “${arrow}”.`,
    confirm: (button) => `Escolha “${button}” e confirme.`,
    closed: 'Escolha o monte.',
    open: 'Escolha o descarte.',
    group: (card, group) =>
      `Escolha ${card} e depois a etiqueta do grupo ${number(group)} (seta para cima ou para baixo).`,
    discard: (card) => `Escolha ${card} e depois Descartar.`,
    aside: (card) => `Escolha ${card} e depois Bater.`,
  },
};
