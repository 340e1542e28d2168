import type { phones as english } from '../en/phones.ts';
import { number } from '../language.ts';

export const phones: typeof english = {
  yourName: 'Votre nom',
  needsName: 'Saisissez un nom, pour que les autres sachent qui vous êtes.',
  inviteWhy: 'Chacun joue sur son téléphone, sans compte. Le vôtre distribue les cartes.',
  openTable: 'Ouvrir la table',
  relay: 'Relais',
  relayAddress: 'Adresse d’un serveur MQTT par WebSocket',
  relayOptional: 'Laissez vide pour utiliser le relais de ce site.',
  noRelay: {
    none: 'Les téléphones ont besoin d’un relais pour se joindre, et ce site n’en a pas. Saisissez l’adresse d’un relais, ou passez-vous un seul téléphone.',
    offline: 'Ce site est injoignable. Connectez-vous et réessayez, ou passez-vous un seul téléphone.',
  },
  relayFaults: {
    'not-an-address': 'Ce n’est pas l’adresse d’un relais. Elle ressemble à wss://example.org/mqtt.',
    insecure: 'Une page en HTTPS ne peut utiliser qu’un relais dont l’adresse commence par wss://.',
  },
  passOnePhone: 'Un seul téléphone',
  tryAgain: 'Réessayer',
  notStored:
    'Le navigateur n’a pas pu enregistrer la table. Libérez de l’espace, ou quittez la navigation privée.',

  joinTitle: 'On vous invite',
  joinWhy: 'Jouez au rami à 13 cartes entre amis, chacun sur son téléphone.',
  foreignRelay: (host) =>
    `Cette table utilise le relais ${host}, qui n’est pas celui de ce site. Il verra votre adresse réseau, mais ni cartes ni noms.`,
  blockedRelay:
    'Cette appli ne peut pas joindre le relais de cette table. Ouvrez plutôt l’invitation dans votre navigateur.',
  knock: 'Frapper',
  connectAndKnock: 'Se connecter et frapper',
  knockAgain: 'Frapper de nouveau',

  scan: 'Scannez ce code, ou envoyez le lien.',
  qrCode: 'Code QR de l’invitation',
  invitation: 'Invitation',
  copy: 'Copier',
  copyByHand: 'Le lien est sélectionné. Copiez-le depuis le champ.',
  message: (link) => `Viens jouer au rami avec moi : ${link}`,
  network: 'Adresse de cet ordinateur sur le réseau',
  localOnly:
    'Ce lien ne marche que sur cet ordinateur. Pour les téléphones de votre réseau, lancez le jeu avec :',
  noNetwork:
    'Cet ordinateur n’est sur aucun réseau : le lien ne marche qu’ici. Connectez-le, puis rechargez.',
  localRelay:
    'Le relais de cette table est à l’adresse locale de cet ordinateur, qu’aucun autre appareil ne peut joindre.',

  players: 'Joueurs',
  host: 'Hôte',
  addBot: 'Ajouter un robot',
  remove: (name) => `Retirer ${name}`,
  coachAllowed: 'Coach autorisé',
  noCoach: 'Sans coach',
  changeRules: 'Changer les règles',
  startWith: (count) => `Commencer à ${number(count)}`,
  needsPlayers: 'En attente de joueurs',
  waitsForStart: (name) => `${name} lancera le match.`,
  knocks: (name) => `${name} frappe à la porte.`,
  admit: 'Faire entrer',
  refuse: 'Refuser',
  giveSeat: (name) => `Donner la place de ${name}`,
  noSeat: 'Toutes les places sont prises. Confiez-en d’abord une à un robot, puis donnez-la.',
  toBot: (name) => `Confier la place de ${name} à un robot`,
  toBotWhy:
    'Le robot continue avec les mêmes cartes. Si la personne frappe de nouveau, vous pourrez lui rendre sa place.',
  closeTable: 'Fermer la table',
  leaveTable: 'Quitter la table',
  changeRelay: 'Changer de relais',

  door: {
    calling: 'Connexion…',
    'host-away': 'L’hôte est absent. Tout reprendra dès que la table sera ouverte sur son téléphone.',
    knocking: 'L’hôte doit encore vous faire entrer.',
    full: 'Aucune place n’est libre. L’hôte peut tout de même vous en donner une.',
    'shut-out': 'L’hôte a refusé votre demande, ou donné votre place à un autre.',
    ended: 'L’hôte a fermé la table.',
    'guest-must-update': 'L’hôte a un ShiftRummy plus récent. Mettez le vôtre à jour pour jouer.',
    'host-must-update': 'L’hôte a un ShiftRummy plus ancien, et doit le mettre à jour.',
  },
  unreachable: (host) =>
    `Le relais ${host} ne répond pas. Vérifiez votre connexion, et que le relais fonctionne. Nouvel essai en cours…`,
  guestMustUpdate: (name) => `${name} a un ShiftRummy plus ancien, et doit le mettre à jour.`,
  hostMustUpdate: (name) =>
    `${name} a un ShiftRummy plus récent. Mettez le vôtre à jour pour jouer ensemble.`,
  away: (names) => `Hors ligne : ${names}`,
  hostAway: (name) => `${name}, l’hôte, n’est pas là. Le jeu attend son retour.`,
  hostLongAway:
    'L’hôte est absent depuis un moment et a peut-être fermé la table. Vous pouvez attendre ou la quitter.',
  keepOpen: 'Vous êtes hors jeu, mais votre téléphone distribue. Laissez la table ouverte pour les autres.',
  mayWatch: 'Vous êtes hors jeu pour ce match. Vous pouvez rester et regarder.',
  allHere: 'Tout le monde est là.',
  stops: {
    missing: 'Cette table n’est pas sur cet appareil. Pour la rejoindre, ouvrez son invitation.',
    unreadable:
      'La sauvegarde de cette table est illisible, et a été laissée telle quelle. Une mise à jour peut aider.',
    'other-tab': 'Cette table est maintenant ouverte dans un autre onglet.',
    failed:
      'La table s’est arrêtée, faute de pouvoir être enregistrée ou rejouée. Le dernier coup enregistré fait foi.',
  },
  playHere: 'Jouer ici',

  playersAndReactions: 'Joueurs et réactions',
  reactions: {
    clap: 'Bien joué',
    laugh: 'Ha ha',
    wow: 'Waouh',
    sad: 'Oh non',
    think: 'Hum',
    heart: 'J’adore',
  },
  othersPlayOn: 'La donne suivante a commencé.',
  waitsForRejoin: 'La donne suivante commencera quand tout le monde aura décidé.',
  rematchBegun: 'La revanche a commencé.',
  missedResult:
    'Le match précédent s’est terminé en votre absence. Le résultat est sur le téléphone de l’hôte.',
  mayRematch: (name) => `${name} peut lancer une revanche.`,
};
