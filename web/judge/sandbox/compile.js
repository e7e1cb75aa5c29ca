// Turns a JavaScript solution into a function that can be stopped. Nothing can interrupt a worker,
// so every loop and function is made to look at the clock now and then. Lines keep their numbers.
import { parse } from "acorn";
import { full as walk } from "acorn-walk";

/** @import { AnyNode, ImportDeclaration, Program } from "acorn" */
/** @typedef {{ start: number, end: number, text: string }} Edit */

/** `$look` throws if the run is over, and otherwise returns the steps until the next look. */
const STEP = "--$steps < 0 && ($steps = $look())";
const WRAPPER = "function (exports, require, module, __filename, __dirname)";

/** Throws a SyntaxError with a `loc`. @param {string} source @returns {Program} */
function parseEitherWay(source) {
  /** @type {any[]} */
  const errors = [];
  for (const sourceType of /** @type {const} */ (["commonjs", "module"])) {
    try {
      return parse(source, { ecmaVersion: "latest", sourceType });
    } catch (error) {
      errors.push(error);
    }
  }
  throw errors[1].pos > errors[0].pos ? errors[1] : errors[0];
}

/** @param {number} at @param {string} text @returns {Edit} */
const insertion = (at, text) => ({ start: at, end: at, text });

/** @param {ImportDeclaration} node */
function asRequire({ source, specifiers }) {
  const bindings = specifiers.map((one) => {
    const name = one.type === "ImportSpecifier" && "name" in one.imported && one.imported.name;
    return `const ${one.local.name} = arguments[1](${source.raw})${name ? `.${name}` : ""};`;
  });
  return bindings.join(" ");
}

/** @param {AnyNode} node @returns {Edit[]} */
function editsOf(node) {
  const { start, end } = node;
  switch (node.type) {
    case "WhileStatement":
    case "DoWhileStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return [insertion(node.body.start, `{${STEP};`), insertion(node.body.end, "}")];
    case "FunctionDeclaration":
    case "FunctionExpression":
    case "ArrowFunctionExpression": {
      const { body } = node;
      if (body.type !== "BlockStatement")
        return [insertion(body.start, `(${STEP},`), insertion(body.end, ")")];
      const first = body.body.find((statement) => !("directive" in statement));
      return first ? [insertion(first.start, `;${STEP};`)] : [];
    }
    case "ImportDeclaration":
      return [{ start, end, text: asRequire(node) }];
    case "ExportNamedDeclaration":
      return [{ start, end: node.declaration?.start ?? end, text: ";" }];
    case "ExportDefaultDeclaration": {
      const isNamed = "id" in node.declaration && node.declaration.id;
      return [{ start, end: start + "export default".length, text: isNamed ? ";" : ";exports =" }];
    }
    case "MetaProperty":
      return node.meta.name === "import" ? [{ start, end, text: "({ url: __filename })" }] : [];
    default:
      return [];
  }
}

/** @param {string} source @param {Edit[]} edits those at one place stay in their order */
function edited(source, edits) {
  let [text, done] = ["", 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const lineEnds = source.slice(edit.start, edit.end).replace(/[^\n]/g, "");
    text += source.slice(done, edit.start) + edit.text + lineEnds;
    done = edit.end;
  }
  return text + source.slice(done);
}

/**
 * @param {string} source
 * @param {string} file its name in traces
 * @param {string} wanted the function to hand back, or ""
 * @param {string[]} globals
 * @returns {(globals: object, look: () => number) => Function} which makes a CommonJS wrapper
 */
export function compile(source, file, wanted, globals) {
  const code = source.replace(/^\uFEFF?(#!.*)?/, "");
  const tree = parseEitherWay(code);
  /** @type {Edit[]} */
  const edits = [];
  // Children come first, so an inner bracket closes before an outer one at the same place.
  walk(tree, (node) => edits.push(...editsOf(node)));
  const handing = wanted && `;return typeof ${wanted} === "function" && ${wanted};`;
  const body = `${edited(code, edits)}\n${handing}`;
  // A module has a block of its own, where it may declare a `require` of its own.
  const wrapper =
    tree.sourceType === "module"
      ? `async ${WRAPPER} { "use strict"; {${body}} }`
      : `${WRAPPER} {${body}}`;
  const maker = `({ ${globals} }, $look) => { let $steps = 0; return ${wrapper} }`;
  return (0, eval)(`${maker}\n//# sourceURL=${file}`);
}
