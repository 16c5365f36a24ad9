// The conversation, and the ways to add to it.

import { modelNames, streamReply } from "./api.js";
import { Attachments } from "./files.js";
import { element } from "./markdown.js";
import { ExchangeView, messagesOf, newExchange } from "./turns.js";

const ids = ["turns", "composer", "question", "picker", "problem", "send", "stop", "model"];
const [turns, composer, question, picker, problem, send, stop, model] = ids.map((id) => document.getElementById(id));
const attachments = new Attachments(document.getElementById("attachments"), () => question.focus());

let exchanges = []; // The last one may be running.
let running = null; // its AbortController

function complain(error) {
  problem.textContent = error.message;
}

function attach(files) {
  problem.textContent = "";
  const earlier = exchanges.flatMap((exchange) => exchange.files);
  for (const file of files) attachments.add(file, earlier, complain);
  question.focus();
}

function setRunning(controller) {
  running = controller;
  send.hidden = Boolean(running);
  stop.hidden = !running;
  question.focus();
}

/** Keeps the end in view, unless the reader has scrolled away from it. */
function following(change) {
  const isAtEnd = turns.scrollHeight - turns.scrollTop - turns.clientHeight < 80;
  change();
  if (isAtEnd) turns.scrollTop = turns.scrollHeight;
}

function show(exchange) {
  const view = new ExchangeView(exchange);
  exchanges.push(exchange);
  turns.append(...view.articles);
  turns.scrollTop = turns.scrollHeight;
  return view;
}

async function ask() {
  await attachments.reading;
  const exchange = newExchange(question.value.trim(), attachments.files);
  if (running || (!exchange.question && !exchange.files.length)) return;
  const view = show(exchange);
  question.value = problem.textContent = "";
  attachments.set([]);
  setRunning(new AbortController());
  try {
    await receiveReply(view);
  } catch (error) {
    const isStopped = running.signal.aborted;
    if (view.hasBegun) exchange.notes.push(isStopped ? "Stopped." : `The reply broke off. ${error.message}`);
    else takeBack(view, isStopped ? "" : error.message);
  } finally {
    following(() => view.finish());
    setRunning(null);
  }
}

async function receiveReply(view) {
  const messages = exchanges.flatMap(messagesOf).slice(0, -1);
  if (!model.value) await listModels();
  let frame = 0;
  try {
    for await (const event of streamReply(model.value, messages, running.signal)) {
      view.add(event);
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => following(() => view.render()));
    }
  } finally {
    cancelAnimationFrame(frame);
  }
}

/** A question that got no word goes back into the form, and stays out of the conversation. */
function takeBack({ exchange, articles }, message) {
  exchanges = exchanges.filter((other) => other !== exchange);
  articles.forEach((article) => article.remove());
  question.value = [exchange.question, question.value].filter(Boolean).join("\n");
  problem.textContent = message;
  attachments.set([...exchange.files, ...attachments.files]);
  attachments.markNamedIn(message);
}

async function listModels() {
  const chosen = sessionStorage.getItem("model");
  const names = await modelNames();
  model.replaceChildren(...names.map((name) => element("option", { value: name, selected: name === chosen }, name)));
  model.disabled = names.length < 2;
}

/** Keeps the conversation and the draft for this tab. False if their files do not fit. */
function keep() {
  const stopped = (exchange) => ({ ...exchange, notes: ["Stopped."] });
  const kept = running ? [...exchanges.slice(0, -1), stopped(exchanges.at(-1))] : exchanges;
  try {
    sessionStorage.setItem("chat", JSON.stringify({ exchanges: kept, draft: question.value, files: attachments.files }));
    return true;
  } catch {
    sessionStorage.setItem("chat", JSON.stringify({ draft: question.value }));
    return false;
  }
}

function restore() {
  const { exchanges = [], draft = "", files = [] } = JSON.parse(sessionStorage.getItem("chat") ?? "{}");
  question.value = draft;
  attachments.set(files);
  for (const view of exchanges.map(show)) {
    if (view.hasBegun) view.finish();
    else takeBack(view, "");
  }
}

composer.onsubmit = (event) => {
  event.preventDefault();
  ask();
};
question.onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) composer.onsubmit(event);
};
// Send and Stop take each other's place, so the second click of a double click would undo the first.
send.onclick = (event) => event.detail < 2;
stop.onclick = (event) => {
  if (event.detail < 2) running?.abort();
};
document.onkeydown = (event) => {
  if (event.key === "Escape" && !event.target.closest("dialog")) running?.abort();
};
document.getElementById("clear").onclick = () => {
  question.focus();
  if (exchanges.length && !confirm("Start a new chat? This conversation will be gone.")) return;
  running?.abort();
  exchanges = [];
  problem.textContent = "";
  turns.replaceChildren(document.getElementById("hint"));
};
model.onchange = () => sessionStorage.setItem("model", model.value);
// A picture takes up its room only once it has loaded.
turns.addEventListener("load", () => (turns.scrollTop = turns.scrollHeight), true);

window.onbeforeunload = (event) => {
  if (!keep() || running) event.preventDefault();
};
document.onvisibilitychange = () => document.hidden && keep(); // A phone closes a tab with no other event.

document.getElementById("attach").onclick = () => picker.click();
picker.onchange = () => {
  attach([...picker.files]);
  picker.value = "";
};
document.addEventListener("paste", (event) => {
  const files = [...event.clipboardData.files];
  if (!files.length) return;
  event.preventDefault();
  // A file manager copies the files' paths as text, which is no question.
  const text = event.clipboardData.getData("text/plain");
  const isPaths = text.trim().split(/\r?\n/).every((line) => files.some((file) => line.endsWith(file.name)));
  if (!isPaths) question.setRangeText(text, question.selectionStart, question.selectionEnd, "end");
  attach(files);
});
document.ondragover = (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  document.body.classList.remove("dragging");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  attach([...event.dataTransfer.files]);
};

restore();
listModels().catch(complain);
