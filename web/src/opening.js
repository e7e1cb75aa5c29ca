// Maps coming in: pasted, dropped or chosen from disk.
import { dialog, element, field, messageOf, notify, onClick } from "./dom.js";
import { Lane } from "./lane.js";
import { store } from "./store.js";

const MAX_FILE_MIB = 64;

const lane = new Lane();

/** @param {Blob} file */
async function open(file) {
  const inDialog = dialog("open-dialog").open;
  try {
    if (file.size > MAX_FILE_MIB * 2 ** 20)
      throw new Error(`this page reads up to ${MAX_FILE_MIB} MiB`);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const { scene, note } = await lane.ask("read", {
      bytes,
      flags: inDialog ? field("open-flags").value : "",
    });
    dialog("open-dialog").close();
    store.replace(scene);
    notify(note && `Opened, with a note: ${note}`);
  } catch (error) {
    const message = `Not opened: ${messageOf(error)}`;
    if (inDialog) element("open-error").textContent = message;
    else notify(message, "error");
  }
}

/** @param {ClipboardEvent} event */
function onPaste({ target, clipboardData }) {
  if (target instanceof Element && target.matches("textarea, input[type=text], input[type=number]"))
    return;
  const text = clipboardData?.getData("text/plain");
  const file = text ? new Blob([text]) : clipboardData?.files[0];
  if (file) open(file);
}

/** @param {DragEvent} event */
function onDrop(event) {
  const file = event.dataTransfer?.files[0];
  const text = event.dataTransfer?.getData("text/plain");
  if (!file && (!text || dialog("open-dialog").open)) return;
  event.preventDefault();
  open(file ?? new Blob([text ?? ""]));
}

export function startOpening() {
  document.addEventListener("paste", onPaste);
  document.addEventListener("dragover", (event) => event.preventDefault());
  document.addEventListener("drop", onDrop);
  onClick("open", () => {
    element("open-error").textContent = "";
    dialog("open-dialog").showModal();
  });
  onClick("open-submit", () => open(new Blob([field("open-text").value])));
  onClick("open-choose", () => field("open-file").click());
  element("open-file").addEventListener("change", () => {
    const file = field("open-file").files?.[0];
    if (file) open(file);
    // So that the same file can be tried again with other flags.
    field("open-file").value = "";
  });
}
