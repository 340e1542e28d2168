import { shake256 } from '@noble/hashes/sha3.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { type Chance, chanceFrom } from '../cards/chance.ts';

const BYTE_VALUES = 256;

/**
 * The draws of one shuffle at the table. With a secret they are read from SHAKE256, so that no number of cards
 * seen says anything of the rest.
 */
export function chanceFor(seed: string, secret: string | undefined): Chance {
  if (secret === undefined) return chanceFrom(seed);
  const stream = shake256.create().update(utf8ToBytes(`${secret}:${seed}`));
  return (count) => {
    if (count > BYTE_VALUES) throw new RangeError(`A byte cannot choose among ${count} things.`);
    // The bytes past the last whole multiple would favour the low numbers.
    const fairBelow = BYTE_VALUES - (BYTE_VALUES % count);
    for (;;) {
      const byte = stream.xof(1)[0]!;
      if (byte < fairBelow) return byte % count;
    }
  };
}
