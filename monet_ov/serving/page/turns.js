// Shows an exchange: a question, its files and the reply. Text only ever enters the page as text nodes.

import { forThePage } from "./api.js";
import { element, LATENT, markdown } from "./markdown.js";

const LATENT_MARK = "<latent>";
const STAGES = { compile: "Compiling the model", vision: "Looking at the picture", prefill: "Reading the prompt" };

/** An exchange is plain data, so that it can be kept over a reload. */
export function newExchange(question, files) {
  return { question, files, thought: "", answer: "", latentSteps: [], documents: [], drawing: null, notes: [] };
}

export function messagesOf({ question, files, answer }) {
  const parts = files.map(({ name, url, pages }) => ({
    type: "file",
    file: { filename: name, file_data: url, pages: pages.trim() || null },
  }));
  return [
    { role: "user", content: [...parts, { type: "text", text: question }] },
    { role: "assistant", content: answer.replaceAll(LATENT, "") }, // The model would read a mark back as plain text.
  ];
}

export class ExchangeView {
  #began = performance.now();
  #stage = element("span", {}, "Waiting for the model");
  #bar = element("progress", {});
  #progress = element("label", { className: "note" }, this.#stage, this.#bar);
  #thought = element("div", {});
  #thinking = element("details", { className: "thought" }, element("summary", {}, "Reasoning"), this.#thought);
  #answer = element("div", { className: "text" });
  #pagesRead = element("p", { className: "note pages-read" });
  #reply = element("article", { className: "reply", ariaBusy: "true" }, this.#progress, this.#thinking, this.#answer);

  constructor(exchange) {
    this.exchange = exchange;
    const asked = [...exchange.files.map(preview), this.#pagesRead, element("p", {}, exchange.question)];
    this.articles = [element("article", { className: "question" }, ...asked), this.#reply];
    this.render();
  }

  get hasBegun() {
    return Boolean(this.exchange.answer || this.exchange.thought);
  }

  /** Takes in one of `streamReply`'s events. `render` shows it. */
  add({ progress, thought, text, ending }) {
    const { exchange } = this;
    if (progress) {
      this.#stage.textContent = `${STAGES[progress.stage] ?? progress.stage}: ${progress.done} of ${progress.total}`;
      Object.assign(this.#bar, { max: progress.total, value: progress.done });
    }
    if (thought || text) {
      // The reasoning is open while it is written, and folds away when the answer starts.
      if (!exchange.answer && (text || !exchange.thought)) this.#thinking.open = !text;
      const marked = (piece = "") => (piece === LATENT_MARK ? LATENT : piece);
      exchange.thought += marked(thought);
      exchange.answer += marked(text);
    }
    if (ending) this.#addEnding(ending);
  }

  #addEnding({ choices, latent_steps, pages_read, drawing, boxes, points, notices }) {
    const { exchange } = this;
    exchange.latentSteps = latent_steps;
    exchange.documents = pages_read.filter((read) => exchange.files.some((file) => file.name === read.name));
    if (drawing) {
      const marks = [...boxes, ...points].map((mark) => `${mark.label ?? "mark"} at ${mark.xyxy ?? mark.xy}`);
      exchange.drawing = { src: drawing, alt: `The picture, marked: ${marks.join("; ") || "the click"}` };
    }
    exchange.notes.push(...notices.map(forThePage));
    if (choices[0].finish_reason === "length") exchange.notes.push("The reply was cut off at the limit on tokens.");
    exchange.notes.push(`${((performance.now() - this.#began) / 1000).toFixed(1)} s`);
  }

  render() {
    const { thought, answer, latentSteps, documents } = this.exchange;
    if (this.hasBegun) this.#progress.remove();
    this.#thinking.hidden = !thought.trim();
    this.#thought.replaceChildren(...markdown(thought));
    this.#answer.replaceChildren(...markdown(answer));
    this.#pagesRead.textContent = documents.map(inWords).join("\n");
    const spans = this.#reply.querySelectorAll(".latent");
    latentSteps.forEach((steps, index) => spans[index]?.append(`: ${steps} steps`));
  }

  finish() {
    const { drawing, notes } = this.exchange;
    this.render();
    this.#progress.remove();
    if (drawing) this.#reply.append(element("img", { className: "drawing", ...drawing }));
    this.#reply.append(...notes.map((note) => element("p", { className: "note" }, note)));
    this.#reply.ariaBusy = "false";
  }
}

function preview(file) {
  const name = element("p", { className: "file" }, file.name);
  if (!file.url.startsWith("data:image/")) return name;
  // Browsers cannot show every format that the server reads.
  return element("img", { src: file.url, alt: file.name, onerror: (event) => event.target.replaceWith(name) });
}

/** As in "Read pages 1–3, 7 of 12 in report.pdf." */
function inWords({ name, pages, page_count }) {
  const runs = [];
  for (const page of pages) {
    if (runs.at(-1)?.last === page - 1) runs.at(-1).last = page;
    else runs.push({ first: page, last: page });
  }
  const listed = runs.map(({ first, last }) => (first === last ? first : `${first}–${last}`)).join(", ");
  return `Read page${pages.length > 1 ? "s" : ""} ${listed} of ${page_count} in ${name}.`;
}
