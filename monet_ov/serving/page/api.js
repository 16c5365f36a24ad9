// Calls the server's public routes.

const dialog = document.getElementById("key-dialog");

/** Resolves to whether the user gave a key. It is kept for this tab only. */
function askForKey(wasWrong) {
  const field = document.getElementById("key");
  document.getElementById("key-label").textContent = wasWrong
    ? "That key is wrong. Try again."
    : "This server needs its API key.";
  field.value = dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      // A header holds bytes, and the server compares them with the key's UTF-8.
      const bytes = String.fromCharCode(...new TextEncoder().encode(field.value.trim()));
      if (dialog.returnValue) sessionStorage.setItem("key", bytes);
      resolve(Boolean(dialog.returnValue));
    };
  });
}

async function request(path, settings = {}) {
  for (;;) {
    const key = sessionStorage.getItem("key");
    const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) };
    const response = await fetch(path, { ...settings, headers });
    if (response.ok) return response;
    if (response.status === 401 && (await askForKey(Boolean(key)))) continue;
    const body = await response.json().catch(() => null);
    throw new Error(body?.error?.message ?? `The server answered with status ${response.status}.`);
  }
}

export async function modelName() {
  const models = await (await request("v1/models")).json();
  return models.data[0].id;
}

/** Yields {progress}, {text} and, last, {ending}: the finishing chunk. */
export async function* streamReply(messages, signal) {
  const body = { messages, stream: true, stream_options: { include_progress: true }, include_drawing: true };
  const response = await request("v1/chat/completions", { method: "POST", body: JSON.stringify(body), signal });
  for await (const line of lines(response)) {
    if (line === "data: [DONE]") return;
    if (line.startsWith(": progress ")) yield { progress: JSON.parse(line.slice(": progress ".length)) };
    if (!line.startsWith("data: ")) continue;
    const chunk = JSON.parse(line.slice("data: ".length));
    if (chunk.error) throw new Error(chunk.error.message);
    const [choice] = chunk.choices;
    if (choice.delta.content) yield { text: choice.delta.content };
    if (choice.finish_reason) yield { ending: chunk };
  }
  throw new Error("The connection closed before the reply ended.");
}

async function* lines(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const finished = (unfinished + read.value).split("\n");
    unfinished = finished.pop();
    yield* finished;
  }
}
