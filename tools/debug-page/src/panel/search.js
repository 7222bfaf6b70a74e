// What the searches of the tabs have in common.

import {button, byId, inputById} from "../dom.js";
import {counted} from "../text.js";

/**
 * @typedef {object} Search
 * @property {string} tab
 * @property {(words: string) => (() => void)[]} find For each match, what shows it.
 */

/**
 * Enter shows a lone match, and each search says what the others would find.
 * @param {Search[]} searches
 */
export function joinSearches(searches) {
  for (const {tab, find} of searches) {
    const box = inputById(`search-${tab}`);
    box.addEventListener("keydown", ({key}) => {
      const found = key === "Enter" ? find(box.value) : [];
      if (found.length === 1) found[0]();
    });
    box.addEventListener("input", () => {
      const hints = searches.flatMap(other => {
        const count = other.tab === tab || box.value === "" ? 0 : other.find(box.value).length;
        const text = `${counted(count)} ${count === 1 ? "match" : "matches"} among the ${other.tab}`;
        return count > 0 ? [button(text, () => searchIn(other.tab, box.value))] : [];
      });
      byId(`elsewhere-${tab}`).replaceChildren(...hints);
    });
  }
}

/** @type {(tab: string, words: string) => void} */
function searchIn(tab, words) {
  const box = inputById(`search-${tab}`);
  byId(`tab-${tab}`).click();
  box.value = words;
  box.dispatchEvent(new Event("input"));
  box.focus();
}
