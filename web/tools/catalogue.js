// The pages' part of po/ko.po: the entries with the context "page", which the command leaves out.
import { readFile } from "node:fs/promises";
import { po } from "gettext-parser";

export const CONTEXT = "page";

/** @returns {Promise<Record<string, string>>} by the English */
export async function koreanOfPages() {
  const { translations } = po.parse(await readFile(new URL("../../po/ko.po", import.meta.url)));
  const entries = Object.values(translations[CONTEXT] ?? {});
  return Object.fromEntries(entries.map(({ msgid, msgstr }) => [msgid, msgstr[0]]));
}
