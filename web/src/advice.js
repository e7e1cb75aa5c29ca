// The readers' advice, in terms of what the Open dialog takes: some of the command's flags.

/** @typedef {{ advice?: string[], symbol?: string }} Advised a reply, with names from wb_advice_name */

/** @param {string} word */
function shellQuote(word) {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

/** @param {string} symbol @returns {Record<string, string>} */
function clausesFor(symbol) {
  const entry = shellQuote(`${symbol}=wall`);
  return {
    "legend-symbol": `say what it is with --cell ${entry} (or floor, solid, start, goal)`,
    "legend-row": "if it is a row, give its symbols with --cell",
    digits: "or read the numbers with --digits strength or --digits cost",
    header: "say which with --header yes|no",
    "header-cols-rows": "put the rows first",
    "header-ends": "remove them, and give --from and --to, counting from 0",
    invert: "if 0 is a wall here, use --invert",
    start: "keep one, or make them floor with --cell and give --from",
    goals: "keep one, or make them floor with --cell and give --to",
    format: "say which with --format",
    layer: "the command can choose one",
    level: "the command can choose one",
    "cell-size": "the command can make cells of blocks of pixels",
  };
}

/** @param {string} message an error or a note @param {Advised} reply */
export function withAdvice(message, { advice = [], symbol }) {
  const clauses = clausesFor(symbol || "SYMBOL");
  return [message, ...advice.map((name) => clauses[name])].join("; ");
}
