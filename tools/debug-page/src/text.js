// Numbers and names as people read them.

/** @import {Vector} from "./vector.js" */

/**
 * Up to three decimals, or three digits if it is small, as in a guard's message.
 * @type {(value: number) => string}
 */
export const readable = value =>
  String(Number(Math.abs(value) < 0.1 ? Number(value.toFixed(6)).toPrecision(3) : value.toFixed(3)));

/** @type {(point: Vector) => string} */
export const coordinates = point => point.map(readable).join(", ");

/** @type {(name: string, line: number) => string} */
export const withLine = (name, line) => [name, line > 0 && `line ${line}`].filter(Boolean).join(", ");

/** @type {(count: number) => string} */
export const counted = count => count.toLocaleString("en");

/** Puts "wall 2" before "wall 10". */
export const compareNames = new Intl.Collator("en", {numeric: true}).compare;

/** @type {(text: string) => string} */
const plain = text => text.normalize("NFD").replace(/\p{Mn}/gu, "").toLowerCase();

/**
 * Whether a text has every word of a search, in any case, and with or without accents.
 * @type {(text: string, search: string) => boolean}
 */
export const matches = (text, search) => plain(search).split(" ").every(word => plain(text).includes(word));
