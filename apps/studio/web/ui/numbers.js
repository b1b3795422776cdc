// Small arithmetic, and numbers in words.

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {(from: number, to: number, share: number) => number} */
export const between = (from, to, share) => from + (to - from) * share;

/** @type {(value: number | null | undefined) => string} */
export const figure = (value) => value?.toLocaleString("en") ?? "–";

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${figure(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(kind: string, seed: string) => string} */
export const generatedTitle = (kind, seed) =>
  `${kind[0].toUpperCase()}${kind.slice(1)}, seed ${seed || 1}`;

export const randomSeed = () => 1 + Math.floor(Math.random() * 99_999);
