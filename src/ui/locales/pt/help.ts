import type { help as english } from '../en/help.ts';

export const help: typeof english = {
  play: 'Jogar',
  goal: {
    rummy:
      'Deslize linhas e colunas para formar combinações e trace-as para pontuar. Você tem quarenta movimentos.',
    twist: 'Rummy com poucos movimentos e uma regra que muda com o dia da semana.',
    maze: 'Abra seis portões com o mínimo de movimentos. A chave de cada um é uma combinação.',
  },
  melds: 'Combinações',
  trace:
    'Arraste por três ou mais casas vizinhas, virando à vontade, ou toque nelas e em Marcar. Volte atrás para apagar.',
  run: 'Uma sequência sobe ou desce de um em um, em quaisquer naipes. O ás é baixo ou alto.',
  set: 'Uma trinca são três ou mais cartas do mesmo valor.',
  standIn: 'Estrelas e casas douradas são curingas: preenchem qualquer lacuna, menos as pontas.',
  shifts: 'Movimentos',
  shift:
    'Uma seta desliza a sua fileira uma casa, e o que sai entra pelo outro lado. As casas marcadas ficam fixas e as outras saltam por cima.',
  takeBack: 'Num jogo diário só é possível desfazer a última jogada.',
  scoring: 'Pontuação',
  sum: 'Some os valores: J 11, Q 12, K 13, curinga 7. O ás vale 14, ou 1 na base de uma sequência.',
  length: 'Quatro casas valem ×1,5, cinco ×2, seis ou mais ×3.',
  flush: 'Uma sequência com três cartas do mesmo naipe vale ×2.',
  gold: 'As casas douradas multiplicam, e o efeito é cumulativo.',
  unspent: 'Termine quando quiser: cada movimento de sobra rende 8.',
  tight: 'O modo Rigor, escolhido antes da primeira jogada, só aceita dois curingas por combinação.',
  twists: 'As sete viradas',
  unspentInTwist: 'Termine quando quiser: cada movimento de sobra rende 8, ou 100 na Poupança.',
  walls: 'Um traço não atravessa muros nem portões fechados. As peças passam por baixo.',
  anywhere: 'Só vale a chave do próximo portão, esteja onde estiver. O peão acha o caminho sozinho.',
  mazeScore: 'Você começa com 600, e cada movimento custa 15.',
  keyWorth: 'Uma chave não dá pontos. Só o portão 6 olha quanto vale uma combinação, e a conta é esta.',
  keyboard: 'Teclado',
  keys: {
    move: 'Andar pelo tabuleiro',
    trace: 'Traçar uma casa ou acionar uma seta',
    bank: 'Marcar',
    slide: 'Deslizar esta linha ou coluna',
    rub: 'Apagar uma casa, ou todas',
    undo: 'Desfazer, refazer',
    read: 'Ouvir a linha ou a coluna',
  },
};
