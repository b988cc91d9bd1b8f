// Draws a trie from the top down. A node is named by its prefix.

const SVG = "http://www.w3.org/2000/svg";
const MOST_DRAWN_WHOLE = 60;
const LEVEL_HEIGHT = 1.15;
const LEAST_EXTENT = 5;

const parentOf = (prefix) => [...prefix].slice(0, -1).join("");

function shape(name, attributes, ...children) {
  const element = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

function withAncestors(prefixes) {
  const nodes = new Set([""]);
  for (let prefix of prefixes) {
    for (; !nodes.has(prefix); prefix = parentOf(prefix)) nodes.add(prefix);
  }
  return nodes;
}

export class Trie {
  constructor(element, prefixes, words) {
    this.element = element;
    this.words = new Set(words);
    this.nodes = withAncestors([...prefixes, ...words]);
  }

  /** Lights the branch to `live`, with `dead` hanging from it. A large trie shows only the forks on that branch. */
  draw(live, dead) {
    const isWhole = this.nodes.size <= MOST_DRAWN_WHOLE;
    const inView = [...this.nodes].filter((node) => isWhole || live.startsWith(parentOf(node)));
    const levels = [];
    for (const node of [...withAncestors([...inView, dead ?? ""])].sort()) (levels[[...node].length] ??= []).push(node);
    const width = Math.max(LEAST_EXTENT, ...levels.map((level) => level.length));
    const places = new Map(
      levels.flatMap((level, depth) => level.map((node, index) => [node, [((index + 0.5) * width) / level.length, depth * LEVEL_HEIGHT]])),
    );
    const state = (node) => (live.startsWith(node) ? "live" : dead?.startsWith(node) ? "dead" : "");
    const branches = [...places].slice(1).map(([node, [x2, y2]]) => {
      const [x1, y1] = places.get(parentOf(node));
      return shape("line", { x1, y1, x2, y2, class: state(node) });
    });
    const nodes = [...places].map(([node, [x, y]]) =>
      shape(
        "g",
        { transform: `translate(${x} ${y})`, class: `${state(node)} ${this.words.has(node) ? "ends-word" : ""}` },
        shape("circle", { r: node ? 0.38 : 0.16 }),
        shape("text", {}, [...node].at(-1) ?? ""),
      ),
    );
    this.element.setAttribute("viewBox", `-0.2 -0.5 ${width + 0.4} ${Math.max(LEAST_EXTENT, levels.length) * LEVEL_HEIGHT}`);
    this.element.replaceChildren(...branches, ...nodes);
  }
}
