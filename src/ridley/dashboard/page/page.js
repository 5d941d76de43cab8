// What people and models wrote reaches the page only through textContent and fillText.

import { MapView } from "/map.js";

const POLL_MS = 200, PATIENCE_MS = 3000;
const element = (id) => document.getElementById(id);
const isChest = location.pathname === "/chest";
const shown = new Map();

async function order(content) {
  let problem = "";
  try {
    const reply = await fetch("/order", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(content),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!reply.ok) problem = await reply.text();
  } catch {
    problem = "the robot cannot be reached";
  }
  element("error").hidden = !problem;
  element("error").textContent = `Not sent: ${problem}`;
  return !problem;
}

function hasChanged(key, value) {
  const before = shown.get(key);
  shown.set(key, JSON.stringify(value));
  return shown.get(key) !== before;
}

function list(id, rows) {
  if (!hasChanged(id, rows)) return;
  element(id).replaceChildren(...rows.map(([textContent, className]) =>
    Object.assign(document.createElement("li"), { textContent, className })));
}

function summary(body) {
  if (!body) return "The motion node is silent";
  if (body.is_held) return "Held by stop";
  const [x, y] = body.pose.map((metres) => Math.round(metres / body.cell_size));
  const charge = body.charge === null ? "" : `, battery ${Math.round(100 * body.charge)}%`;
  return `${body.moving ? "Moving" : "Still"} at ${x}, ${y}${charge}`;
}

function newsRow({ what, detail, thought, state, is_step }) {
  const heading = is_step ? what : `${what} (${state})`;
  return [[thought, heading, detail].filter(Boolean).join("\n"), `${state} ${is_step ? "step" : ""}`];
}

function show(state) {
  element("chest-what").textContent = state.last_action?.what ?? "";
  element("chest-detail").textContent = state.last_action?.detail ?? "";
  if (isChest) return;
  element("summary").textContent = summary(state.body);
  element("release").hidden = !state.body?.is_held;
  element("scene").textContent = state.scene || "Nothing seen yet.";
  if (state.frame && hasChanged("frame", state.frame)) {
    Object.assign(element("camera"), { src: `/camera.jpg?${state.frame}`, hidden: false });
  }
  list("news", state.news.map(newsRow).reverse());
  list("memories", state.memories.map((memory) => [memory, ""]));
  list("health", state.health.map(({ node, level, message }) => [`${node}: ${message}`, level]));
  map.draw(state);
}

async function poll() {
  try {
    const reply = await fetch("/state.json", { signal: AbortSignal.timeout(PATIENCE_MS) });
    show(await reply.json());
  } catch {
    element("summary").textContent = element("chest-what").textContent = "No contact with the robot";
  }
  setTimeout(poll, POLL_MS);
}

const map = new MapView(element("map"), (x_m, y_m) => order({ kind: "go", x_m, y_m }));
element("stop").onclick = () => order({ kind: "stop", is_held: true });
element("release").onclick = () => order({ kind: "stop", is_held: false });
element("goal").onsubmit = async (event) => {
  event.preventDefault();
  if (await order({ kind: "goal", text: element("text").value })) element("text").value = "";
};
document.body.classList.toggle("chest", isChest);
poll();
