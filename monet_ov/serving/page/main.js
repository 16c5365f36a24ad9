// The conversation, and the ways to add to it.

import { modelName, streamReply } from "./api.js";
import { element, questionView, ReplyView } from "./turns.js";

const MAX_FILE_BYTES = 47e6; // As base64, this fills a request.
const ids = ["turns", "composer", "question", "picker", "attachments", "problem", "send", "stop"];
const [turns, composer, question, picker, attachments, problem, send, stop] = ids.map((id) =>
  document.getElementById(id),
);

let messages = [];
let files = []; // {name, url}, for the next question
let reading = Promise.resolve(); // of the files that were last attached
let running = null; // the reply's AbortController

function dataUrl(file) {
  return new Promise((resolve, reject) => {
    if (file.size > MAX_FILE_BYTES) throw new Error(`${file.name} is larger than the limit of 47 MB.`);
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Error(`Cannot read ${file.name}.`));
    reader.readAsDataURL(file);
  });
}

function attach(chosen) {
  problem.textContent = "";
  for (const file of chosen) {
    reading = reading
      .then(() => dataUrl(file))
      .then((url) => setFiles([...files, { name: file.name, url }]))
      .catch((error) => (problem.textContent = error.message));
  }
  question.focus();
}

function setFiles(attached) {
  files = attached;
  const items = files.map((file) => {
    const onclick = () => {
      setFiles(files.filter((other) => other !== file));
      question.focus();
    };
    const button = element("button", { type: "button", ariaLabel: `Remove ${file.name}`, onclick }, `× ${file.name}`);
    return element("li", {}, button);
  });
  attachments.replaceChildren(...items);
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

async function ask() {
  await reading;
  const [text, sent, history] = [question.value.trim(), files, messages];
  if (running || (!text && !sent.length)) return;
  const pictures = sent.map((file) => ({ type: "file", file: { filename: file.name, file_data: file.url } }));
  const message = { role: "user", content: [...pictures, { type: "text", text }] };
  const [asked, reply] = [questionView(text, sent), new ReplyView()];
  turns.append(asked, reply.root);
  turns.scrollTop = turns.scrollHeight;
  question.value = problem.textContent = "";
  setFiles([]);
  setRunning(new AbortController());
  try {
    await showReply([...history, message], reply);
    history.push(message, { role: "assistant", content: reply.text });
  } catch (error) {
    // A question that failed goes back into the form, and stays out of the conversation.
    problem.textContent = error instanceof TypeError ? "Cannot reach the server." : error.message;
    question.value = [text, question.value].filter(Boolean).join("\n");
    setFiles([...sent, ...files]);
    asked.remove();
    reply.root.remove();
  } finally {
    reply.finish();
    setRunning(null);
  }
}

async function showReply(conversation, reply) {
  try {
    for await (const { progress, text, ending } of streamReply(conversation, running.signal)) {
      following(() => {
        if (progress) reply.showProgress(progress);
        if (text) reply.addText(text);
        if (ending) reply.showEnding(ending);
      });
    }
  } catch (error) {
    if (!running.signal.aborted) throw error;
    following(() => reply.addNote("Stopped."));
  }
}

composer.onsubmit = (event) => {
  event.preventDefault();
  ask();
};
question.onkeydown = (event) => {
  if (event.key === "Enter" && !event.shiftKey && !event.isComposing) composer.onsubmit(event);
};
stop.onclick = () => running?.abort();
document.onkeydown = (event) => {
  if (event.key === "Escape") running?.abort();
};
document.getElementById("clear").onclick = () => {
  running?.abort();
  messages = [];
  problem.textContent = "";
  turns.replaceChildren(document.getElementById("hint"));
  question.focus();
};
// A picture takes up its room only once it has loaded.
turns.addEventListener("load", () => (turns.scrollTop = turns.scrollHeight), true);

document.getElementById("attach").onclick = () => picker.click();
picker.onchange = () => {
  attach([...picker.files]);
  picker.value = "";
};
document.addEventListener("paste", (event) => {
  if (!event.clipboardData.files.length) return;
  event.preventDefault();
  attach([...event.clipboardData.files]);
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

modelName()
  .then((name) => (document.getElementById("model").textContent = name))
  .catch((error) => (problem.textContent = error.message));
