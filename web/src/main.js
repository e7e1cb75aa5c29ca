// The page's entry.
import { startAddress } from "./address.js";
import { startAnswer } from "./answer.js";
import { startBoard } from "./board.js";
import { startChart } from "./chart.js";
import { element, field, notify, onClick } from "./dom.js";
import { startGenerator } from "./generator.js";
import { startKeyboard } from "./keyboard.js";
import { startLesson } from "./lessontab.js";
import { startOpening } from "./opening.js";
import { startPointer } from "./pointer.js";
import { startRules } from "./rules.js";
import { startSharing } from "./sharing.js";
import { store } from "./store.js";
import { startTabs } from "./tabs.js";
import { startTools } from "./tools.js";
import { startTradeoff } from "./tradeoff.js";
import { startLanguageSwitch, translateMarkup } from "./translate.js";

function startUndo() {
  onClick("undo", store.undo);
  document.addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey }) => {
    const typing = document.activeElement?.matches("dialog *, input[type=number]");
    if (key === "z" && (ctrlKey || metaKey) && !shiftKey && !typing) store.undo();
  });
  store.watch(() => (field("undo").disabled = !store.canUndo()));
}

translateMarkup(document.documentElement);
startLanguageSwitch(element("language"));
store.watch(() => (element("size").textContent = `${store.scene.rows} × ${store.scene.cols}`));
onClick("notice-close", notify);
startTabs();
startBoard();
startTools();
startPointer();
startKeyboard();
startUndo();
startRules();
startAnswer();
startChart();
startTradeoff();
startOpening();
startGenerator();
startLesson();
startSharing();
// Last, since every other part must be watching when it announces the first scene.
startAddress();
