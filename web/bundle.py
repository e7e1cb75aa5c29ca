"""bundle.py MODULE.wasm OUT.html: joins the page, its styles and its scripts into one file."""

import base64
import re
import sys
from pathlib import Path

SOURCE = Path(__file__).parent / "src"
STYLES = ["theme.css", "layout.css", "chart.css", "lesson.css"]
IMPORT = re.compile(r'^import (\{[^}]*\}) from "\./(\w+)\.js";$', re.MULTILINE)
EXPORT = re.compile(r"^export ((?:async )?(?:function|class|const) (\w+))", re.MULTILINE)


def read(name: str) -> str:
    return (SOURCE / name).read_text(encoding="utf-8")


def add_module(name: str, modules: dict[str, str]) -> None:
    """Adds a module after those that it imports, as a function that returns its exports."""
    if name in modules:
        return
    text = read(f"{name}.js")
    for _, imported in IMPORT.findall(text):
        add_module(imported, modules)
    exports = ", ".join(exported for _, exported in EXPORT.findall(text))
    body = EXPORT.sub(r"\1", IMPORT.sub(r"const \1 = \2_module;", text))
    if re.search(r"^(import|export)\b|</script", body, re.MULTILINE):
        sys.exit(f"{name}.js: only named imports and exported declarations can be joined")
    modules[name] = f"const {name}_module = (() => {{\n{body}return {{ {exports} }};\n}})();\n"


def script(entry: str) -> str:
    modules: dict[str, str] = {}
    add_module(entry, modules)
    return '"use strict";\n' + "".join(modules.values())


def page(wasm: bytes) -> str:
    worker = script("worker").replace("@WASM_BASE64@", base64.b64encode(wasm).decode())
    parts = {
        "styles": f"<style>\n{''.join(map(read, STYLES))}</style>",
        "worker": f'<script type="text/plain" id="worker-source">\n{worker}</script>',
        "script": f"<script>\n{script('main')}</script>",
    }
    return re.sub(r"<!-- inline (\w+) -->", lambda match: parts[match[1]], read("page.html"))


if __name__ == "__main__":
    Path(sys.argv[2]).write_text(page(Path(sys.argv[1]).read_bytes()), encoding="utf-8")
