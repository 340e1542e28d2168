import type { phonesIntro as english } from '../en/phones-intro.ts';

export const phonesIntro: typeof english = {
  invite: 'Invitar',
  title: 'En varios móviles',
  roles: { host: 'Tu mesa', guest: 'Mesa de un amigo' },
  stages: { lobby: 'Sin empezar', playing: 'En juego', over: 'Partida terminada' },
  removeWhy: {
    host: 'Nadie podrá volver a jugar en ella. Una partida en juego se pierde; una terminada se conserva.',
    guest: 'Este dispositivo deja su asiento. Para volver, abre la invitación y llama otra vez.',
  },
  help: {
    invite:
      'Toca Invitar en una partida nueva. Los demás escanean el código o abren el enlace, y tú los dejas entrar.',
    away: 'Cualquiera puede salir y volver desde Inicio. El juego espera mientras falta el anfitrión.',
    trust: 'Reparte el dispositivo del anfitrión, así que quien lo controle podría ver las cartas.',
  },
};
