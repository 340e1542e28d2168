import type { tableHelp as english } from '../en/table-help.ts';

export const tableHelp: typeof english = {
  goal: 'Combine as suas 13 cartas antes dos outros. Os pontos são penalidades: vence o menor total.',
  turn: 'Na sua vez',
  draw: 'Compre do monte ou do descarte: toque nele ou arraste uma carta para a mão.',
  discard: 'Descarte uma carta, mas não a que acabou de pegar do descarte.',
  group:
    'Arraste as cartas para arrumá-las. Ou escolha algumas e toque em Agrupar ou na etiqueta de um grupo.',
  melds: 'Combinações',
  examples: {
    pure: 'Sequência de três ou mais do mesmo naipe, sem curinga.',
    sequence: 'Sequência como a anterior, mas com curingas.',
    set: 'Três ou quatro do mesmo valor, de naipes diferentes. Aceita curingas.',
    invalid: 'O ás é baixo ou alto, nunca os dois.',
  },
  printed:
    'Os dois curingas impressos valem em todas as rodadas. Em tamanho pequeno, aparecem como uma estrela.',
  wild: 'Uma carta é virada. Todas as do mesmo valor são curingas nessa rodada. Nestas imagens, são os oitos.',
  declaring: 'Bater',
  declare:
    'Compre, separe uma carta e baixe as outras 13. Cada grupo deve ser uma combinação, e um deles, uma sequência limpa.',
  invalid: 'Uma batida inválida custa 80 pontos.',
  points: 'Pontos',
  counted:
    'Os outros somam as cartas fora das combinações, até 80. A, K, Q e J valem 10; os curingas, 0; as demais, o seu número.',
  drops: 'Desistir custa 20 antes da primeira compra e 40 depois. Numa partida até 201, custa 25 e 50.',
  goodPlay: 'Para jogar bem',
  tips: {
    pure: 'Forme primeiro a sequência limpa. Sem ela não dá para bater.',
    middle: 'Guarde as cartas do meio. Cabem em mais sequências do que reis e ases.',
    jokers: 'Guarde os curingas. Preenchem qualquer lacuna e não somam nada.',
    high: 'Livre-se das cartas altas que não encaixam. São as mais caras.',
    watch: 'Veja o que o próximo jogador pega e não descarte as cartas vizinhas.',
    drop: 'Desista de uma mão sem curinga nem começo de sequência. Antes 20 pontos do que 80.',
  },
  club: 'Regras de clube',
  clubRules: {
    decks: 'Há sempre dois baralhos.',
    sequences:
      'São precisas duas sequências, uma delas limpa. Um curinga no seu próprio lugar não suja a sequência.',
    count: 'Sem sequência limpa, todas as cartas contam. Sem a segunda sequência, todas menos a limpa.',
    jokers: 'Um curinga descartado fica no descarte.',
    invalid: 'Uma batida inválida tira você da rodada.',
  },
  keyboard: 'Teclado',
  keys: {
    draw: 'Comprar: monte, descarte',
    cards: 'Ir de carta em carta',
    groups: 'Ir de grupo em grupo',
    select: 'Escolher, limpar a seleção',
    move: 'Mover uma carta',
    group: 'Criar um grupo',
    sort: 'Ordenar por naipe, por valor ou da melhor forma',
    discard: 'Descartar',
  },
  replay:
    'No fim, Rever mostra todas as mãos abertas e marca os erros. De qualquer jogada você pode continuar e tentar outra carta.',
};
