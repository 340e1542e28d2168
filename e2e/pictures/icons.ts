import { readFileSync, writeFileSync } from 'node:fs';
import { sharp } from './sharp.ts';

// Renders the PNG icons from public/icon.svg: `npm run icons`.

const rounded = readFileSync('public/icon.svg', 'utf8');

/** The icon on felt that reaches every edge, for systems that cut their own shape out of it. */
function fullBleed(side: number) {
  const box = `x="${-side / 2}" y="${-side / 2}" width="${side}" height="${side}"`;
  return rounded
    .replace(/viewBox="[^"]+"/, `viewBox="${-side / 2} ${-side / 2} ${side} ${side}"`)
    .replace(/<rect x="-256".+? rx="\d+"/, `<rect ${box}`);
}

const ICONS = [
  { file: 'icon-192.png', size: 192, drawing: rounded },
  { file: 'icon-512.png', size: 512, drawing: rounded },
  // A mask may cut away all but the middle 80%.
  { file: 'icon-maskable.png', size: 512, drawing: fullBleed(600) },
  { file: 'apple-touch-icon.png', size: 180, drawing: fullBleed(512) },
];

// The icons are precached, and flat colours need only a small palette.
const SMALL_PNG = '--format png --palette --colours 16 --dither 0 --compressionLevel 9'.split(' ');

for (const { file, size, drawing } of ICONS) {
  const png = sharp(drawing.replace('<svg ', `<svg width="${size}" height="${size}" `), SMALL_PNG);
  writeFileSync(`public/${file}`, png);
  console.log(`public/${file}: ${png.length} bytes`);
}
