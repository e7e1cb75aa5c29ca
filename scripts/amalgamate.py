"""amalgamate.py FOLDER: joins the library into FOLDER/wallbreak.c and FOLDER/wallbreak.h."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PUBLIC = [ROOT / "include/wallbreak.h", ROOT / "include/wallbreak_io.h"]
NOTICE = """/* wallbreak as a single file. It is generated: change the sources, not this.
 * Compile wallbreak.c as C11. docs/library.md lists the macros for its optional readers.
 *
{}
 */
"""
PRELUDE = """#include "wallbreak.h"

/* Zero is every field's default, so initialisers leave fields out. */
#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#endif
"""


def expand(path: Path, seen: set[Path]) -> str:
    """The file with our own headers pasted in, each only the first time unless it is a template."""
    if path in seen and not path.name.endswith("_template.h"):
        return ""
    seen.add(path)

    def paste(include: re.Match[str]) -> str:
        return expand(ROOT / ("src" if "/" in include[1] else "include") / include[1], seen)

    text = re.sub(r'^#include "(.*)"\n', paste, path.read_text(), flags=re.MULTILINE)
    return f"\n/* ==== {path.relative_to(ROOT)} ==== */\n\n{text}"


def main() -> None:
    folder, seen = Path(sys.argv[1]), set[Path]()
    licence = (f" * {line}".rstrip() for line in (ROOT / "LICENSE").read_text().splitlines())
    notice = NOTICE.format("\n".join(licence))
    header = "".join(expand(path, seen) for path in PUBLIC)
    patterns = re.findall(r"^library +(.*)", (ROOT / "src/sources.txt").read_text(), re.MULTILINE)
    sources = (path for pattern in patterns for path in sorted(ROOT.glob(pattern)))
    source = "".join(expand(path, seen) for path in sources)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "wallbreak.h").write_text(notice + header)
    (folder / "wallbreak_io.h").write_text('#include "wallbreak.h"\n')
    (folder / "wallbreak.c").write_text(notice + PRELUDE + source)


if __name__ == "__main__":
    main()
