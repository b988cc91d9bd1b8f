// Draws a trie from the top down. A node is named by its prefix.

import { makeShape } from "./elements.js";

const MOST_LEAVES_DRAWN = 7;
const FORKS_EACH_SIDE = 2;
const LEVEL_HEIGHT = 1.15;
const LEAST_EXTENT = 2 * FORKS_EACH_SIDE + 1;

const parentOf = (prefix) => [...prefix].slice(0, -1).join("");

function withAncestors(prefixes) {
  const nodes = new Set([""]);
  for (let prefix of prefixes) {
    for (; !nodes.has(prefix); prefix = parentOf(prefix)) nodes.add(prefix);
  }
  return nodes;
}

const depthOf = (node) => [...node].length;
const childrenOf = (parent, nodes) => nodes.filter((node) => node && parentOf(node) === parent);

/** Each node's column: leaves side by side, and a parent over the middle of its children. */
function wholeLayout(nodes) {
  const columns = new Map();
  let leaves = 0;
  (function place(node) {
    const below = childrenOf(node, nodes).map(place);
    columns.set(node, below.length ? (below[0] + below.at(-1)) / 2 : leaves++);
    return columns.get(node);
  })("");
  return new Map([...columns].map(([node, column]) => [node, column - (leaves - 1) / 2]));
}

/** The branch to `tip` straight down the middle, with the nearest forks on either side of it. */
function branchLayout(nodes, tip) {
  const columns = new Map([["", 0]]);
  for (const parent of withAncestors([tip])) {
    const forks = childrenOf(parent, nodes);
    const middle = parent === tip ? Math.floor(forks.length / 2) : forks.findIndex((node) => tip.startsWith(node));
    forks.forEach((node, index) => Math.abs(index - middle) <= FORKS_EACH_SIDE && columns.set(node, index - middle));
  }
  return columns;
}

export class Trie {
  constructor(element, prefixes, words) {
    this.element = element;
    this.words = new Set(words);
    this.nodes = withAncestors([...prefixes, ...words]);
    this.isSmall = this.nodes.size - new Set([...this.nodes].map(parentOf)).size <= MOST_LEAVES_DRAWN;
  }

  /** Lights the branch to `live`, with `dead` hanging from it. A large trie shows only the forks on that branch. */
  draw(live, dead) {
    const near = [...this.nodes].filter((node) => this.isSmall || live.startsWith(parentOf(node)));
    const inView = [...withAncestors([...near, dead ?? ""])].sort();
    const columns = this.isSmall ? wholeLayout(inView) : branchLayout(inView, dead ?? live);
    const places = new Map([...columns].map(([node, column]) => [node, [column, depthOf(node) * LEVEL_HEIGHT]]));
    const width = Math.max(LEAST_EXTENT, 2 * Math.max(...columns.values()) + 1);
    const levels = Math.max(LEAST_EXTENT, ...inView.map((node) => depthOf(node) + 1));
    const state = (node) => (live.startsWith(node) ? "live" : dead?.startsWith(node) ? "dead" : "");
    const branches = [...places].filter(([node]) => node).map(([node, [x2, y2]]) => {
      const [x1, y1] = places.get(parentOf(node));
      return makeShape("line", { x1, y1, x2, y2, class: state(node) });
    });
    const nodes = [...places].map(([node, [x, y]]) =>
      makeShape(
        "g",
        { transform: `translate(${x} ${y})`, class: `${state(node)} ${this.words.has(node) ? "ends-word" : ""}` },
        makeShape("circle", { r: node ? 0.38 : 0.16 }),
        makeShape("text", {}, [...node].at(-1) ?? ""),
      ),
    );
    this.element.setAttribute("viewBox", `${-width / 2 - 0.1} -0.5 ${width + 0.2} ${levels * LEVEL_HEIGHT}`);
    this.element.replaceChildren(...branches, ...nodes);
  }
}
