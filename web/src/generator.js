// Maps made by the families of `wallbreak gen`.
import { element, field, messageOf, notify, onClick, wholeNumberIn } from "./dom.js";
import { Lane } from "./lane.js";
import { store } from "./store.js";

const lane = new Lane();

async function generate() {
  const { budget, diagonal } = store.scene;
  const [rows, cols, seed] = ["rows", "cols", "seed"].map(wholeNumberIn);
  Object.entries({ rows, cols, seed }).forEach(([id, value]) => (field(id).value = String(value)));
  const family = Number(field("family").value);
  // Some families build walls just too thick for the budget, which therefore needs a limit.
  const order = { family, rows, cols, seed, budget: budget === Infinity ? 1 : budget };
  try {
    store.replace({ ...(await lane.ask("generate", order)), budget, diagonal });
    notify();
  } catch (error) {
    notify(`Not generated: ${messageOf(error)}`, "error");
  }
}

export async function startGenerator() {
  const families = await new Lane().ask("families", undefined);
  const options = families.map(
    ({ name }, i) => new Option(name, String(i), name === "rooms", name === "rooms"),
  );
  const describe = () =>
    (element("family-summary").textContent = families[Number(field("family").value)].summary);
  element("family").replaceChildren(...options);
  element("family").addEventListener("change", describe);
  describe();
  onClick("generate", generate);
  onClick("shuffle", () => {
    field("seed").value = String(1 + Math.floor(Math.random() * 99_999));
    generate();
  });
}
