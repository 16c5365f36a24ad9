// Shows questions and replies. Text only ever enters the page as text nodes.

const LATENT_MARK = "<latent>";
const STAGES = { compile: "Compiling the model", vision: "Looking at the picture", prefill: "Reading the prompt" };

export function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function questionView(text, files) {
  const previews = files.map((file) => {
    const name = element("p", { className: "file" }, file.name);
    if (!file.url.startsWith("data:image/")) return name;
    // Browsers cannot show every format that the server reads.
    return element("img", { src: file.url, alt: file.name, onerror: (event) => event.target.replaceWith(name) });
  });
  return element("article", { className: "question" }, ...previews, element("p", {}, text));
}

export class ReplyView {
  text = ""; // without latent marks, which the model would read back as plain text
  #body = element("p", { className: "text" });
  #stage = element("span", {}, "Waiting for the model");
  #bar = element("progress", {});
  #progress = element("label", { className: "note" }, this.#stage, this.#bar);
  #began = performance.now();
  root = element("article", { className: "reply", ariaBusy: "true" }, this.#progress, this.#body);

  showProgress({ stage, done, total }) {
    this.#stage.textContent = `${STAGES[stage] ?? stage}: ${done} of ${total}`;
    Object.assign(this.#bar, { max: total, value: done });
  }

  addText(text) {
    this.#progress.remove();
    if (text === LATENT_MARK) {
      const title = "The model reasons here in hidden states, not in words.";
      this.#body.append(element("span", { className: "latent", title }, "latent"));
    } else {
      const shown = this.text ? text : text.trimStart(); // SmolVLM's replies begin with a space.
      this.#body.append(shown);
      this.text += shown;
    }
  }

  showEnding({ choices, latent_steps, drawing, boxes, points, notices }) {
    this.#body.querySelectorAll(".latent").forEach((span, index) => span.append(`: ${latent_steps[index]} steps`));
    if (drawing) {
      const marks = [...boxes, ...points].map((mark) => `${mark.label ?? "mark"} at ${mark.xyxy ?? mark.xy}`);
      const alt = `The picture, marked: ${marks.join("; ") || "the click"}`;
      this.root.append(element("img", { className: "drawing", src: drawing, alt }));
    }
    for (const notice of notices) this.addNote(notice);
    if (choices[0].finish_reason === "length") this.addNote("The reply was cut off at the limit on tokens.");
    this.addNote(`${((performance.now() - this.#began) / 1000).toFixed(1)} s`);
  }

  addNote(text) {
    this.root.append(element("p", { className: "note" }, text));
  }

  finish() {
    this.#progress.remove();
    this.root.ariaBusy = "false";
  }
}
