import { execFileSync } from 'node:child_process';

/** Converts a picture with sharp. It is large and seldom needed, so npx fetches it rather than `npm ci`. */
export function sharp(picture: string | Buffer, options: string[]): Buffer {
  return execFileSync('npx', ['--yes', 'sharp-cli@5.3.0', ...options], { input: picture });
}
