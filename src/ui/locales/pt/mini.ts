import type { mini as english } from '../en/mini.ts';
import { number } from '../language.ts';

export const mini: typeof english = {
  par: (par) => `Par ${number(par)}`,
  coursePlace: (place, all) => `${number(place)} de ${number(all)}`,
  prompt: 'Combine todas as peças com poucos movimentos.',
  promptToTrace: 'Trace sequências e trincas até usar todas as peças.',
  startAgain: 'Recomeçar',
  startedAgain: 'De volta ao início.',
  meld: {
    run: 'Uma sequência.',
    set: 'Uma trinca.',
  },
  allMelded: 'Todas as peças combinadas!',
  deadEnd: {
    pocket: 'Há peças cercadas que não bastam para combinar.',
    ranks: 'Não dá para combinar todas as peças que sobram.',
  },
  walledIn: 'cercada',
  impossible: 'Daqui não há solução.',
  shiftsNeeded: (count) => `Movimentos que faltam: ${number(count)}.`,
  group: (group, tiles) => `Grupo ${number(group)}: ${tiles}.`,
  givingUp: {
    daily: 'Você verá uma solução no par, mas sem medalha, e este desafio não contará para a sua série.',
    practice: 'Quem desiste fica sem medalha.',
  },
  nextPuzzle: 'Próximo desafio',
  help: {
    goal: 'Combine todas as peças de um tabuleiro pequeno com o mínimo de movimentos.',
    example: 'Aqui a primeira coluna desce, e resta traçar 5 6 7 8 9 e A 2 3 4.',
    star: 'Uma estrela preenche qualquer lacuna, menos as pontas.',
    bait: 'Uma combinação pronta pode ser isca: veja antes quais peças ficam juntas.',
    bankEarly:
      'Por isso, o par às vezes exige marcar antes do último movimento: na quinta e no domingo, sempre.',
    free: 'Desfazer e recomeçar não custam nada, nem no desafio do dia. Vale a sua primeira solução.',
    medals: 'Par e medalhas',
    parIs: 'O par é o mínimo de movimentos que resolve o tabuleiro.',
    within: (count) => `Até ${number(count)} acima do par`,
    atPar: 'No par',
    anyClearing: 'Qualquer solução',
    week: 'A semana',
  },
};
