import { translated } from '../language.ts';

/** What other screens say of a table across phones. The rest loads only with such a table. */
export const phonesIntro = {
  invite: 'Invite',
  title: 'Across phones',
  roles: { host: 'Your table', guest: 'A friend’s table' },
  stages: { lobby: 'Not begun', playing: 'In play', over: 'Match over' },
  removeWhy: {
    host: 'Nobody will be able to play at it again. A match in play is lost, and a finished one is kept.',
    guest: 'This device gives up its seat. To come back, open the invitation and knock again.',
  },
  help: {
    invite: 'Tap Invite in a new match. The others scan the code or open the link, and you let them in.',
    away: 'Anyone can leave and come back from Home. Play waits while the host is away.',
    trust: 'The host’s device deals, so whoever controls it could look at the cards.',
  },
};

export const phonesIntroWords = translated('phonesIntro', phonesIntro);
