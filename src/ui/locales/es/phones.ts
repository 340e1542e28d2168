import type { phones as english } from '../en/phones.ts';
import { number } from '../language.ts';

export const phones: typeof english = {
  yourName: 'Tu nombre',
  needsName: 'Escribe un nombre para que los demás sepan quién eres.',
  inviteWhy: 'Cada uno juega en su móvil, sin cuenta. El tuyo reparte las cartas.',
  openTable: 'Abrir la mesa',
  relay: 'Repetidor',
  relayAddress: 'Dirección de un bróker MQTT por WebSocket',
  relayOptional: 'Déjala vacía para usar el repetidor de este sitio.',
  noRelay: {
    none: 'Los móviles necesitan un repetidor para comunicarse, y este sitio no tiene. Escribe la dirección de uno o juega pasando un solo móvil.',
    offline: 'No se puede acceder a este sitio. Conéctate y reinténtalo, o juega pasando un solo móvil.',
  },
  relayFaults: {
    'not-an-address': 'Eso no es la dirección de un repetidor. Tiene esta forma: wss://example.org/mqtt.',
    insecure: 'Una página HTTPS solo puede usar un repetidor cuya dirección empiece por wss://.',
  },
  passOnePhone: 'Pasar un solo móvil',
  tryAgain: 'Reintentar',
  notStored: 'El navegador no pudo guardar la mesa. Libera espacio o sal del modo privado.',

  joinTitle: 'Tienes una invitación',
  joinWhy: 'Juega al rummy de 13 cartas con amigos, cada uno en su móvil.',
  foreignRelay: (host) =>
    `Esta mesa usa el repetidor de ${host}, que no es el de este sitio. Verá tu dirección de red, pero no cartas ni nombres.`,
  blockedRelay: 'Esta app no puede acceder al repetidor de esa mesa. Abre la invitación en tu navegador.',
  knock: 'Llamar',
  connectAndKnock: 'Conectar y llamar',
  knockAgain: 'Llamar otra vez',

  scan: 'Escanea este código o envía el enlace.',
  qrCode: 'Código QR de la invitación',
  invitation: 'Invitación',
  copy: 'Copiar',
  copyByHand: 'El enlace está seleccionado. Cópialo del cuadro.',
  message: (link) => `Ven a jugar al rummy conmigo: ${link}`,
  network: 'Dirección de este ordenador en la red',
  localOnly: 'Este enlace solo funciona en este ordenador. Para los móviles de tu red, inicia el juego con:',
  noNetwork:
    'Este ordenador no está en ninguna red, así que el enlace solo funciona aquí. Conéctalo y recarga.',
  localRelay:
    'El repetidor de esta mesa usa la dirección local de este ordenador, a la que no llega ningún otro dispositivo.',

  players: 'Jugadores',
  host: 'Anfitrión',
  addBot: 'Añadir un bot',
  remove: (name) => `Quitar a ${name}`,
  coachAllowed: 'Entrenador permitido',
  noCoach: 'Sin entrenador',
  changeRules: 'Cambiar las reglas',
  startWith: (count) => `Empezar con ${number(count)} jugadores`,
  needsPlayers: 'Esperando jugadores',
  waitsForStart: (name) => `${name} empezará la partida.`,
  knocks: (name) => `${name} llama a la puerta.`,
  admit: 'Dejar entrar',
  refuse: 'Rechazar',
  giveSeat: (name) => `Dar el asiento de ${name}`,
  noSeat: 'Todos los asientos están ocupados. Cede antes uno a un bot y podrás darlo.',
  toBot: (name) => `Ceder el asiento de ${name} a un bot`,
  toBotWhy:
    'El bot sigue con las mismas cartas. Si la persona vuelve a llamar, puedes devolverle el asiento.',
  closeTable: 'Cerrar la mesa',
  leaveTable: 'Dejar la mesa',
  changeRelay: 'Cambiar de repetidor',

  door: {
    calling: 'Conectando…',
    'host-away': 'El anfitrión no está. Esto seguirá en cuanto abra la mesa en su móvil.',
    knocking: 'Esperando a que el anfitrión te deje entrar.',
    full: 'No hay asientos libres. El anfitrión aún puede darte uno.',
    'shut-out': 'El anfitrión te ha rechazado o ha dado tu asiento a otro.',
    ended: 'El anfitrión ha cerrado la mesa.',
    'guest-must-update': 'El anfitrión tiene un ShiftRummy más nuevo. Actualiza el tuyo para jugar.',
    'host-must-update': 'El anfitrión tiene un ShiftRummy más antiguo y debe actualizarlo.',
  },
  unreachable: (host) =>
    `El repetidor de ${host} no responde. Comprueba tu conexión y que esté en marcha. Seguimos intentándolo…`,
  guestMustUpdate: (name) => `${name} tiene un ShiftRummy más antiguo y debe actualizarlo.`,
  hostMustUpdate: (name) => `${name} tiene un ShiftRummy más nuevo. Actualiza el tuyo para jugar juntos.`,
  away: (names) => `Sin conexión: ${names}`,
  hostAway: (name) => `${name}, que lleva la mesa, no está. El juego espera a que vuelva.`,
  hostLongAway: 'El anfitrión lleva un rato fuera y quizá haya cerrado la mesa. Puedes esperar o dejarla.',
  keepOpen: 'Estás fuera, pero tu móvil reparte. Deja la mesa abierta para los demás.',
  mayWatch: 'Estás fuera de esta partida. Puedes quedarte a mirar.',
  allHere: 'Están todos.',
  stops: {
    missing: 'Esta mesa no está en este dispositivo. Para unirte, abre su invitación.',
    unreadable:
      'Los datos de esta mesa no se pueden leer y se han dejado como estaban. Actualizar puede ayudar.',
    'other-tab': 'Esta mesa está abierta ahora en otra pestaña.',
    failed: 'La mesa se detuvo porque no se pudo guardar o reproducir. Vale la última jugada guardada.',
  },
  playHere: 'Jugar aquí',

  playersAndReactions: 'Jugadores y reacciones',
  reactions: {
    clap: 'Bien jugado',
    laugh: 'Ja, ja',
    wow: 'Guau',
    sad: 'Oh, no',
    think: 'Mmm',
    heart: 'Me encanta',
  },
  othersPlayOn: 'Ha empezado la siguiente ronda.',
  waitsForRejoin: 'La siguiente ronda empezará cuando todos hayan decidido.',
  rematchBegun: 'Ha empezado la revancha.',
  missedResult:
    'La partida anterior terminó mientras no estabas. El resultado está en el móvil del anfitrión.',
  mayRematch: (name) => `${name} puede empezar una revancha.`,
};
