// SHA-256 and HMAC. Browsers have their own, but withhold them on a home network's plain HTTP.

/** @type {number[]} */
const primes = [];
for (let n = 2; primes.length < 64; n++) if (primes.every((prime) => n % prime)) primes.push(n);

/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = primes.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const STEPS = primes.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} by */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

/** A number as four bytes, the highest first. @param {number} word */
export const bytesOf = (word) => [24, 16, 8, 0].map((shift) => (word >>> shift) & 255);

/** @param {number[]} bytes */
export const wordsOf = (bytes) =>
  Array.from({ length: bytes.length / 4 }, (_word, at) =>
    bytes.slice(at * 4, at * 4 + 4).reduce((word, byte) => word * 256 + byte),
  );

/** @param {number[]} bytes */
export function sha256(bytes) {
  const zeros = Array((((55 - bytes.length) % 64) + 64) % 64).fill(0);
  const words = wordsOf([...bytes, 128, ...zeros, ...bytesOf(0), ...bytesOf(bytes.length * 8)]);
  let state = START;
  while (words.length) {
    const w = words.splice(0, 16);
    for (let t = 16; t < 64; t++) {
      const [early, late] = [w[t - 15], w[t - 2]];
      const mixed =
        (rotate(early, 7) ^ rotate(early, 18) ^ (early >>> 3)) + (rotate(late, 17) ^ rotate(late, 19) ^ (late >>> 10));
      w[t] = (w[t - 16] + w[t - 7] + mixed) | 0;
    }
    const after = w.reduce(([a, b, c, d, e, f, g, h], word, t) => {
      const one = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + STEPS[t] + word;
      const two = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      return [(one + two) | 0, a, b, c, (d + one) | 0, e, f, g];
    }, state);
    state = state.map((word, index) => (word + after[index]) | 0);
  }
  return state.flatMap(bytesOf);
}

/** @param {number[]} key of 64 bytes at most @param {number[]} message */
export function hmac(key, message) {
  const padded = (/** @type {number} */ pad) => Array.from({ length: 64 }, (_byte, at) => (key[at] ?? 0) ^ pad);
  return sha256([...padded(0x5c), ...sha256([...padded(0x36), ...message])]);
}
