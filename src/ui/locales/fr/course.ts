import type { course as english } from '../en/course.ts';
import { number } from '../language.ts';

export const course: typeof english = {
  title: 'Parcours',
  startHere: 'Commencez ici',
  startHereWhy: 'Apprenez en jouant. La première grille prend un instant.',
  carryOn: 'Continuez le parcours',
  progress: (cleared, all) => `Résolues : ${number(cleared)} sur ${number(all)}`,
  complete: 'Vous avez terminé tout le parcours !',
  puzzle: (puzzle) => `Grille ${number(puzzle)}`,
  endless: 'Jeu libre sans fin',
  chapters: {
    tracing: 'Tracer',
    'one-shift': 'Un décalage',
    wrapping: 'Faire le tour',
    'star-and-ace': '★ et l’as',
    hopping: 'Sauter les cases posées',
    'several-shifts': 'Plusieurs décalages',
  },
  ideas: {
    tracing: 'Reliez des cartes voisines en suites et en séries.',
    'one-shift': 'Décalez une ligne pour amener une carte à sa place.',
    wrapping: 'Ce qui sort d’un côté revient de l’autre.',
    'star-and-ace': 'Une ★ remplace une carte. L’as est en bas ou en haut.',
    hopping: 'Posez d’abord, et les autres cartes sautent par-dessus.',
    'several-shifts': 'Prévoyez deux ou trois décalages.',
  },
};
