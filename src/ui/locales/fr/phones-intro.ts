import type { phonesIntro as english } from '../en/phones-intro.ts';

export const phonesIntro: typeof english = {
  invite: 'Inviter',
  title: 'Sur plusieurs téléphones',
  roles: { host: 'Votre table', guest: 'La table d’un ami' },
  stages: { lobby: 'Pas commencé', playing: 'En cours', over: 'Match terminé' },
  removeWhy: {
    host: 'Plus personne ne pourra y jouer. Un match en cours est perdu, un match terminé est conservé.',
    guest: 'Cet appareil cède sa place. Pour revenir, ouvrez l’invitation et frappez de nouveau.',
  },
  help: {
    invite:
      'Touchez Inviter dans un nouveau match. Les autres scannent le code ou ouvrent le lien, et vous les faites entrer.',
    away: 'Chacun peut partir et revenir depuis l’accueil. Le jeu attend tant que l’hôte est absent.',
    trust: 'L’appareil de l’hôte distribue : qui le contrôle pourrait donc voir les cartes.',
  },
};
