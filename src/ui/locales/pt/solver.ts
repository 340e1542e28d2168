import { type Messages, number, plural } from '../language.ts';

const shifts = (count: number) => plural(count, { one: '# movimento', other: '# movimentos' });

export const solver: Pick<Messages, 'solver' | 'review' | 'medals' | 'learn'> = {
  solver: {
    findingTargets: 'Calculando as medalhas…',
    findingHint: 'Procurando uma dica…',
    findingMoments: 'Procurando jogadas melhores…',
    stopped: 'A busca foi interrompida.',
    failed: 'A busca falhou.',
    tryAgain: 'Tentar de novo',
    targets: 'Metas das medalhas',
    target: {
      rummy: (medal, score) => `${medal}: ${number(score)} ou mais`,
      maze: (medal, count) => `${medal}: até ${shifts(count)}`,
    },
    reached: 'Conquistada',
    noMedal: 'Sem medalha desta vez',
    shortBy: {
      rummy: (points) =>
        plural(points, { one: 'A # ponto da próxima medalha.', other: 'A # pontos da próxima medalha.' }),
      maze: (count) => `A ${shifts(count)} da próxima medalha.`,
    },
    matchedSolver: 'Você igualou a máquina.',
    beatSolver: 'Você superou a máquina!',
    hintsUsed: (count) => plural(count, { one: '# dica usada', other: '# dicas usadas' }),
    lookHere: {
      run: (score) => `Procure aqui uma sequência que vale ${number(score)}.`,
      set: (score) => `Procure aqui uma trinca que vale ${number(score)}.`,
    },
    lookForKey: 'Procure aqui a próxima chave.',
    slideThis: (shift) => `Deslize: ${shift}.`,
    traceThis: 'Trace estas.',
    tellMore: 'Diga mais',
    noHint: { rummy: 'Nada a até dois movimentos.', maze: 'Nenhuma saída encontrada daqui.' },
    review: 'Análise',
    silverLine: 'Rota da prata',
    crownLine: 'Rota da coroa',
  },

  review: {
    back: 'Voltar',
    play: 'Reproduzir',
    pause: 'Pausar',
    previous: 'Jogada anterior',
    next: 'Próxima jogada',
    moves: 'Jogadas',
    place: (move, count) => `Jogada ${number(move)} de ${number(count)}.`,
    start: 'A posição inicial.',
    takeOver: 'Jogar daqui',
    yourGame: 'O seu jogo',
    betterLine: 'Rota melhor',
    lines: 'Rotas melhores para ver',
    missedMeld: (count, score) =>
      count === 0
        ? `Havia aqui uma combinação que valia ${number(score)}.`
        : `Um movimento aqui dava uma combinação de ${number(score)}.`,
    betterMeld: (count, score, instead) =>
      count === 0
        ? `Outro traço aqui dava ${number(score)} em vez de ${number(instead)}.`
        : `Um movimento aqui dava ${number(score)} em vez de ${number(instead)}.`,
    missedWayOut: (count) =>
      count === 0 ? 'Daqui dava para sair sem mover nada.' : `Daqui dava para sair em ${shifts(count)}.`,
    shorterWayOut: (count, instead) =>
      `Daqui dava para sair em ${shifts(count)} em vez de ${number(instead)}.`,
    silverLine: 'Rota da prata: olhando um movimento à frente.',
    crownLine: 'Rota da coroa: o melhor jogo da máquina.',
    nothingMissed: 'Nenhuma jogada melhor foi encontrada.',
    noSpoilers: 'As rotas melhores abrem quando você terminar o jogo deste dia.',
    unfinished: 'Ainda nada para analisar',
    unfinishedWhy: 'Um jogo só pode ser analisado depois do fim.',
    toGame: 'Ir para o jogo',
  },

  medals: {
    bronze: 'Medalha de bronze',
    silver: 'Medalha de prata',
    gold: 'Medalha de ouro',
    crown: 'Coroa',
  },

  learn: {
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
      declare: 'Bata e vença.',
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
  },
};
