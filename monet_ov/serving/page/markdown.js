// Sets a reply's Markdown. It makes elements and text nodes itself, so none of the model's HTML is ever parsed.
// Links and pictures stay text: a reply must not make the browser call another host.

export const LATENT = "\ufdd0"; // stands in a reply for a latent span
const MAX_DEPTH = 12;

const FENCE = /^\s*(`{3,}|~{3,})[\w+#.-]*\s*$/;
const HEADING = /^ {0,3}(#{1,6}) +(.*)/;
const RULE = /^ {0,3}([-*_])( *\1){2,} *$/;
const QUOTE = /^ {0,3}> ?/;
const ITEM = /^( *)(?:[-*+]|(\d{1,9})[.)]) +/;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[ |:-]+$/;
const BRACED = String.raw`(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*`;
const INLINE = new RegExp(
  [
    `(?<latent>${LATENT})`,
    "(?<ticks>`{1,3})(?<code>[^`].*?)\\k<ticks>",
    String.raw`\\boxed\s*\{(?<boxed>${BRACED})\}`,
    String.raw`\\(?:text|mathrm|textbf|mathbf)\{(?<plain>${BRACED})\}`,
    String.raw`\\\((?<math>.+?)\\\)|\\\[\s*(?<display>[^]+?)\s*\\\]|\$\$\s*(?<dollars>[^]+?)\s*\$\$`,
    String.raw`\$(?<command>\\[^$\n]+)\$`, // Other single dollars may be prices.
    String.raw`\\(?<escaped>[*_#|$%])`,
    String.raw`\*\*(?<strong>\S(?:.*?\S)??\*?)\*\*`,
    String.raw`(?<![\p{L}\p{N}*_])(?<mark>[*_])(?<em>[^\s*_](?:.*?[^\s*_])??)\k<mark>(?![\p{L}\p{N}*_])`,
    String.raw`~~(?<del>\S.*?)~~`,
    String.raw`!?\[(?<label>[^\[\]\n]+)\]\((?<url>https?:[^\s()]+)\)`,
  ].join("|"),
  "gu",
);

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function markdown(text) {
  return blocks(text.split("\n"), 0);
}

function blocks(lines, depth) {
  if (depth > MAX_DEPTH) return [lines.join("\n")];
  const made = [];
  let at = 0;
  const takeWhile = (belongs) => {
    const start = at;
    while (at < lines.length && belongs(lines[at])) at++;
    return lines.slice(start, at);
  };
  const startsTable = () => lines[at].includes("|") && TABLE_RULE.test(lines[at + 1] ?? "");
  const startsBlock = (line) => [FENCE, HEADING, RULE, QUOTE, ITEM].some((each) => each.test(line)) || startsTable();

  while (at < lines.length) {
    const line = lines[at];
    if (!line.trim()) {
      at++;
    } else if (FENCE.test(line)) {
      at++;
      const code = takeWhile((each) => each.trim() !== line.match(FENCE)[1]);
      at++;
      made.push(element("pre", {}, element("code", {}, code.join("\n").replaceAll(LATENT, "<latent>"))));
    } else if (HEADING.test(line)) {
      const [, marks, title] = lines[at++].match(HEADING);
      made.push(element(`h${Math.min(marks.length + 1, 6)}`, {}, ...inline(title, depth)));
    } else if (RULE.test(line)) {
      at++;
      made.push(element("hr", {}));
    } else if (QUOTE.test(line)) {
      const quoted = takeWhile((each) => QUOTE.test(each)).map((each) => each.replace(QUOTE, ""));
      made.push(element("blockquote", {}, ...blocks(quoted, depth + 1)));
    } else if (ITEM.test(line)) {
      const [marker, indent, number] = lines[at++].match(ITEM);
      const rest = takeWhile((each) => !each.trim() || each.startsWith(`${indent}  `));
      const dedented = rest.map((each) => each.slice(Math.min(marker.length, Math.max(each.search(/\S/), 0))));
      const tag = number ? "ol" : "ul";
      if (made.at(-1)?.localName !== tag) made.push(element(tag, {}));
      const content = blocks([line.slice(marker.length), ...dedented], depth + 1);
      made.at(-1).append(element("li", number ? { value: number } : {}, ...content));
    } else if (startsTable()) {
      at += 2;
      const body = takeWhile((each) => each.includes("|")).map((each) => row(each, "td", depth));
      made.push(element("table", {}, row(line, "th", depth), ...body));
    } else {
      const paragraph = takeWhile((each) => each.trim() && !startsBlock(each));
      made.push(element("p", {}, ...inline(paragraph.join("\n"), depth)));
    }
  }
  return made;
}

function row(line, tag, depth) {
  const cells = line.trim().replace(/^\||\|$/g, "").split(/(?<!\\)\|/);
  return element("tr", {}, ...cells.map((cell) => element(tag, {}, ...inline(cell.trim(), depth))));
}

function inline(text, depth) {
  if (depth > MAX_DEPTH) return [text];
  const made = [];
  let end = 0;
  for (const match of text.matchAll(INLINE)) {
    made.push(text.slice(end, match.index), span(match.groups, (inner) => inline(inner, depth + 1)));
    end = match.index + match[0].length;
  }
  return [...made, text.slice(end)];
}

function span({ latent, code, boxed, plain, escaped, strong, em, del, label, url, ...formulas }, inner) {
  if (latent) {
    const title = "The model reasons here in hidden states, not in words.";
    return element("span", { className: "latent", title }, "latent");
  }
  if (code) return element("code", {}, code);
  if (boxed !== undefined) return element("strong", { className: "boxed" }, ...inner(boxed));
  if (escaped) return escaped;
  if (strong) return element("strong", {}, ...inner(strong));
  if (em) return element("em", {}, ...inner(em));
  if (del) return element("del", {}, ...inner(del));
  if (label) return element("span", {}, ...inner(label), ` (${url})`);
  const { math, display, dollars, command } = formulas;
  return element("span", {}, ...inner(plain ?? math ?? display ?? dollars ?? command));
}
