import type { phones as english } from '../en/phones.ts';
import { number } from '../language.ts';

export const phones: typeof english = {
  yourName: 'Seu nome',
  needsName: 'Digite um nome, para que os outros saibam quem você é.',
  inviteWhy: 'Cada um joga no próprio celular, sem conta. O seu dá as cartas.',
  openTable: 'Abrir a mesa',
  relay: 'Retransmissor',
  relayAddress: 'Endereço de um broker MQTT por WebSocket',
  relayOptional: 'Deixe vazio para usar o retransmissor deste site.',
  noRelay: {
    none: 'Os celulares precisam de um retransmissor para se comunicar, e este site não tem. Digite o endereço de um, ou revezem um só celular.',
    offline: 'Não foi possível acessar este site. Conecte-se e tente de novo, ou revezem um só celular.',
  },
  relayFaults: {
    'not-an-address': 'Isso não é o endereço de um retransmissor. Ele é assim: wss://example.org/mqtt.',
    insecure: 'Uma página em HTTPS só pode usar um retransmissor cujo endereço comece com wss://.',
  },
  passOnePhone: 'Revezar um celular',
  tryAgain: 'Tentar de novo',
  notStored: 'O navegador não conseguiu guardar a mesa. Libere espaço ou saia do modo privado.',

  joinTitle: 'Você tem um convite',
  joinWhy: 'Jogue rummy de 13 cartas com amigos, cada um no próprio celular.',
  foreignRelay: (host) =>
    `Esta mesa usa o retransmissor em ${host}, que não é o deste site. Ele verá seu endereço de rede, mas não cartas nem nomes.`,
  blockedRelay: 'Este app não alcança o retransmissor dessa mesa. Abra o convite no navegador.',
  knock: 'Pedir para entrar',
  connectAndKnock: 'Conectar e pedir para entrar',
  knockAgain: 'Pedir de novo',

  scan: 'Leia este código ou envie o link.',
  qrCode: 'Código QR do convite',
  invitation: 'Convite',
  copy: 'Copiar',
  copyByHand: 'O link está selecionado. Copie-o da caixa.',
  message: (link) => `Venha jogar rummy comigo: ${link}`,
  network: 'Endereço deste computador na rede',
  localOnly: 'Este link só funciona neste computador. Para os celulares da sua rede, inicie o jogo com:',
  noNetwork:
    'Este computador não está em nenhuma rede, então o link só funciona aqui. Conecte-o e recarregue.',
  localRelay:
    'O retransmissor desta mesa está no endereço local deste computador, que nenhum outro aparelho alcança.',

  players: 'Jogadores',
  host: 'Anfitrião',
  addBot: 'Adicionar um robô',
  remove: (name) => `Remover ${name}`,
  coachAllowed: 'Treinador permitido',
  noCoach: 'Sem treinador',
  changeRules: 'Mudar as regras',
  startWith: (count) => `Começar com ${number(count)} jogadores`,
  needsPlayers: 'Esperando jogadores',
  waitsForStart: (name) => `${name} vai começar a partida.`,
  knocks: (name) => `${name} quer entrar.`,
  admit: 'Deixar entrar',
  refuse: 'Recusar',
  giveSeat: (name) => `Dar o lugar de ${name}`,
  noSeat: 'Todos os lugares estão ocupados. Passe um a um robô primeiro, e então poderá dá-lo.',
  toBot: (name) => `Passar o lugar de ${name} a um robô`,
  toBotWhy:
    'O robô continua com as mesmas cartas. Se a pessoa pedir para entrar de novo, você pode devolver o lugar.',
  closeTable: 'Fechar a mesa',
  leaveTable: 'Sair da mesa',
  changeRelay: 'Mudar o retransmissor',

  door: {
    calling: 'Conectando…',
    'host-away': 'O anfitrião está ausente. Tudo continua assim que a mesa for aberta no celular dele.',
    knocking: 'Esperando o anfitrião deixar você entrar.',
    full: 'Não há lugar livre. O anfitrião ainda pode lhe dar um.',
    'shut-out': 'O anfitrião recusou você ou deu o seu lugar a outro.',
    ended: 'O anfitrião fechou a mesa.',
    'guest-must-update': 'O anfitrião tem um ShiftRummy mais novo. Atualize o seu para jogar.',
    'host-must-update': 'O anfitrião tem um ShiftRummy mais antigo e precisa atualizá-lo.',
  },
  unreachable: (host) =>
    `O retransmissor em ${host} não responde. Verifique sua conexão e se ele está ligado. Ainda tentando…`,
  guestMustUpdate: (name) => `${name} tem um ShiftRummy mais antigo e precisa atualizá-lo.`,
  hostMustUpdate: (name) => `${name} tem um ShiftRummy mais novo. Atualize o seu para jogarem juntos.`,
  away: (names) => `Sem conexão: ${names}`,
  hostAway: (name) => `${name}, que abriu a mesa, está ausente. O jogo espera a sua volta.`,
  hostLongAway:
    'O anfitrião está ausente há algum tempo e talvez tenha fechado a mesa. Você pode esperar ou sair dela.',
  keepOpen: 'Você está fora, mas seu celular dá as cartas. Deixe a mesa aberta para os outros.',
  mayWatch: 'Você está fora desta partida. Pode ficar e assistir.',
  allHere: 'Todos estão aqui.',
  stops: {
    missing: 'Esta mesa não está neste aparelho. Para entrar, abra o convite.',
    unreadable: 'Os dados desta mesa não podem ser lidos e ficaram como estavam. Atualizar pode ajudar.',
    'other-tab': 'Esta mesa agora está aberta em outra aba.',
    failed: 'A mesa parou porque não pôde ser salva ou reproduzida. Vale a última jogada salva.',
  },
  playHere: 'Jogar aqui',

  playersAndReactions: 'Jogadores e reações',
  reactions: {
    clap: 'Boa jogada',
    laugh: 'Ha ha',
    wow: 'Uau',
    sad: 'Ah, não',
    think: 'Hum',
    heart: 'Adorei',
  },
  othersPlayOn: 'A próxima rodada começou.',
  waitsForRejoin: 'A próxima rodada começa quando todos decidirem.',
  rematchBegun: 'A revanche começou.',
  missedResult:
    'A partida anterior terminou enquanto você estava ausente. O resultado está no celular do anfitrião.',
  mayRematch: (name) => `${name} pode começar uma revanche.`,
};
