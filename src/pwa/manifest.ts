import type { ManifestOptions } from 'vite-plugin-pwa';

const FELT = '#0a2b22';

/** `npm run screenshots` takes these. */
const screenshot = (name: string, shape: 'narrow' | 'wide', label: string) => ({
  src: `screenshots/${name}.jpg`,
  type: 'image/jpeg',
  sizes: shape === 'wide' ? '1280x800' : '780x1688',
  form_factor: shape,
  label,
});

/** The web app manifest. The build reads this file; the app does not load it. */
export const MANIFEST: Partial<ManifestOptions> = {
  // There is no `id`: it would resolve against the origin, and two copies under different paths would clash.
  name: 'ShiftRummy',
  short_name: 'ShiftRummy',
  description: 'Five daily card games that work offline: Mini, Rummy, Twist, Maze and the 13-card table.',
  categories: ['games'],
  start_url: './',
  scope: './',
  display: 'standalone',
  theme_color: FELT,
  background_color: FELT,
  icons: [
    { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
    { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
    { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
    { src: 'icon-maskable.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
  ],
  screenshots: [
    screenshot('home', 'narrow', 'The day’s five games'),
    screenshot('rummy', 'narrow', 'Tracing a run in Rummy'),
    screenshot('maze', 'narrow', 'Opening gates in Maze'),
    screenshot('table', 'narrow', 'A hand at the 13-card table'),
    screenshot('desktop', 'wide', 'Rummy on a wide screen'),
  ],
  shortcuts: [
    { name: 'Mini', url: './#/mini' },
    { name: 'Rummy', url: './#/rummy' },
    { name: 'Twist', url: './#/twist' },
    { name: 'Maze', url: './#/maze' },
    { name: '13-card table', short_name: 'Table', url: './#/table' },
  ],
};
