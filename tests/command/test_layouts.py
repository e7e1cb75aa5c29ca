"""One map, in every layout and as people save it, gives one answer."""

import io
import json
import struct
import zlib

import pytest
from PIL import Image

# Its border has three gaps, so the ends are the corners in every layout.
ROWS = ["00000", "11110", "00000", "01111", "01111", "00010"]
GRID = [[int(cell) for cell in row] for row in ROWS]


def lines(separator="", floor="0", wall="1", before="", after=""):
    cells = ([wall if cell else floor for cell in row] for row in GRID)
    return "".join(before + separator.join(row) + after + "\n" for row in cells)


def nested(opener="[", closer="]", between=",", **cells):
    rows = lines(before=opener, after=closer, **cells).splitlines()
    return opener + between.join(rows) + closer


def indexed(heading, label, separator):
    rows = lines(separator).splitlines()
    return heading + "\n" + "".join(label(i) + separator + row + "\n" for i, row in enumerate(rows))


TEXTS = {
    "contest": "6 5\n" + lines(),
    "contest with a budget": "6 5 1\n" + lines(),
    "packed": lines(),
    "indented": "  6 5\n" + lines(before="  "),
    "tab-indented": lines(before="\t"),
    "quoted rows": lines(before='"', after='"'),
    "marked digits": "6 5\nS" + lines()[1:-2] + "E\n",
    "fenced": "```\n6 5\n" + lines() + "```\n",
    "fenced with a language": "```csv\n" + lines(",") + "```\n",
    "spaces": lines(" "),
    "spaces with a header": "6 5\n" + lines(" "),
    "aligned": lines("  ", before=" "),
    "tabs": lines("\t"),
    "tabs with a header": "6\t5\n" + lines("\t"),
    "commas": lines(","),
    "commas with a header": "6,5,,,\n" + lines(","),
    "commas and spaces": lines(", "),
    "semicolons": lines(";"),
    "decimal commas": lines(";", "0,0", "1,00"),
    "quoted": lines(",", '"0"', '"1"'),
    "empty floors": lines(",", ""),
    "empty floors by tabs": lines("\t", ""),
    "drawn cells in a sheet": lines(",", "", "#"),
    "tiled": lines(",", after=",")[:-2] + "\n",
    "tiled with empty floors": lines(",", "", after=",")[:-2] + "\n",
    "sheet with a margin": ",,,,,,,\n" + lines(",", before=",,", after=",") + ",,,,,,,\n",
    "column names": "a,b,c,d,e\n" + lines(","),
    "savetxt": lines(" ", "0.000000e+00", "1.000000e+00"),
    "booleans": lines(",", "FALSE", "TRUE"),
    "drawn": lines("", ".", "#"),
    "drawn with a header": "6 5\n" + lines("", ".", "#"),
    "drawn with marks": "S" + lines("", ".", "#")[1:-2] + "G\n",
    "drawn with spaces": lines("", " ", "#"),
    "drawn and spaced": lines(" ", ".", "#"),
    "json": json.dumps(GRID) + "\n",
    "indented json": json.dumps({"grid": GRID, "k": 1}, indent=2) + "\n",
    "leetcode": f"Input: grid = {nested(separator=',')}, k = 1\nOutput: 17\n",
    "list then k": nested(separator=",") + "\n1\n",
    "k then list": "k = 1\ngrid = " + nested(separator=", ", between=",  # a row\n") + "\n",
    "tuples": nested("(", ")", separator=", ") + "\n",
    "numpy": nested(separator=" ", between="\n ") + "\n",
    "numpy floats": nested(separator=" ", between="\n ", floor="0.", wall="1.") + "\n",
    "numpy repr": "array(" + nested(separator=", ", between=",\n") + ", dtype=uint8)\n",
    "numpy booleans": nested(separator=" ", between="\n", floor="False", wall=" True") + "\n",
    "java": "int[][] map = new int[][]" + nested("{", "}", separator=", ") + ";\nint k = 1;\n",
    "c": "int grid[6][5] = " + nested("{", "}", ", /* row */\n", separator=",")[:-1] + ",\n};\n",
    "strings": json.dumps(ROWS) + "\n",
    "drawn strings": repr(lines("", ".", "#").split()) + "\n",
    "characters": nested(separator=",", floor='"0"', wall='"1"') + "\n",
    "printed rows": lines(", ", before="[", after="]"),
    "pandas": indexed(",0,1,2,3,4", str, ","),
    "pandas printed": indexed("   0  1  2  3  4", str, "  "),
    "r csv": indexed('"","V1","V2","V3","V4","V5"', lambda i: f'"{i + 1}"', ","),
    "r table": indexed('"V1" "V2" "V3" "V4" "V5"', lambda i: f'"{i + 1}"', " "),
    "r printed": indexed("     [,1] [,2] [,3] [,4] [,5]", lambda i: f"[{i + 1},]", " "),
    "sheet with labels": indexed("\tA\tB\tC\tD\tE", lambda i: str(i + 1), "\t"),
    "markdown": "|a|b|c|d|e|\n|-|-|-|-|:-:|\n" + lines(" | ", before="| ", after=" |"),
    "indented drawing": lines("", ".", "#", before="    "),
    "joined by spaces": lines(" ", " ", "#").replace(" ", "S", 1)[:-2] + "E\n",
    "numpy 2": nested(separator=", ", floor="np.int64(0)", wall="np.True_") + "\n",
    "arrays": "[" + lines(", ", before="array([", after="], dtype=int8),") + "]\n",
    "c#": "var map = new int[6][] {\n" + lines(",", before="new int[] {", after="},") + "};\n",
    "rust": "let map = vec![\n" + lines(", ", "0u8", before="vec![", after="],") + "];\n",
    "kotlin": "val map = listOf(" + lines(", ", before="listOf(", after="),") + ")\n",
    "rust types": "const MAP: [[u8; 5]; 6] = " + nested(separator=", ") + ";\n",
    "swift": "let map: [[Int]] = " + nested(separator=", ") + "\n",
    "swift's function": "func f(_ g: [[Bool]]) -> Int\n" + nested(separator=", ") + "\n",
    "split strings": "[" + lines("", ".", "#", before='list("', after='"),') + "]\n",
    "named index": indexed("row,0,1,2,3,4", str, ","),
    "ruled table": "+-+-+-+-+-+\n" + lines("|", before="|", after="|\n+-+-+-+-+-+"),
    "moving ai": "type octile\nheight 6\nwidth 5\nmap\n" + lines("", ".", "@"),
}

SAVINGS = {
    "clean": str.encode,
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 big-endian": lambda text: ("\ufeff\U0001f9f1 my map\n" + text).encode("utf-16-be"),
    "utf-16 unmarked": lambda text: text.encode("utf-16-le"),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "non-breaking spaces": lambda text: text.replace("\n", " \n").replace(" ", "\xa0").encode(),
    "latin-1": lambda text: ("Carte d'\xe9t\xe9\n" + text).replace(" ", "\xa0").encode("latin-1"),
    "no final newline": lambda text: text[:-1].encode(),
    "dos end": lambda text: text.encode() + b"\x1a",
    "title": lambda text: ("Sample input 1\n\n" + text).encode(),
    "korean title": lambda text: ("[백준] 예제 입력 1\n" + text).encode(),
    "numbered title": lambda text: ("2206 wall breaking\n" + text).encode(),
    "underlined title": lambda text: ("My maze\n=======\n" + text).encode(),
    "comments": lambda text: ("# my map\n// 6x5, v2\n" + text).encode(),
    "blank lines around": lambda text: ("\n\n" + text + "\n\n").encode(),
    "blank lines between": lambda text: text.replace("\n", "\n\n").encode(),
}


# Where a space is floor and there is no outer wall, added spaces may be a column.
AMBIGUOUS = {("drawn with spaces", "trailing spaces"), ("drawn with spaces", "non-breaking spaces")}


@pytest.fixture(scope="module")
def expected(wallbreak, detour):
    answer = wallbreak.json(given=detour)
    assert answer["cells"] == 18
    return answer


@pytest.mark.parametrize("layout", TEXTS)
def test_text(wallbreak, expected, layout):
    for saving, save in SAVINGS.items():
        done = wallbreak.run("--json", given=save(TEXTS[layout]))
        if (layout, saving) in AMBIGUOUS:
            assert done.returncode == 2 and "--format" in done.stderr, saving
            continue
        assert done.returncode == 0, (saving, done.stderr)
        assert json.loads(done.stdout) == expected, saving


def png_by_hand(depth, colour_type, floor, wall, interlaced=False, size=(5, 6)):
    """Pillow writes neither interlaced nor 16-bit colour images."""
    adam7 = [(0, 0, 8, 8), (0, 4, 8, 8), (4, 0, 8, 4), (0, 2, 4, 4), (2, 0, 4, 2), (0, 1, 2, 2)]
    passes = adam7 + [(1, 0, 2, 1)] if interlaced else [(0, 0, 1, 1)]
    rows = [row[left::across] for top, left, down, across in passes for row in GRID[top::down]]
    data = b"".join(b"\0" + b"".join(wall if c else floor for c in row) for row in rows if row)
    header = struct.pack(">IIBBBBB", *size, depth, colour_type, 0, 0, interlaced)
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(data), b"IEND"]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def picture(mode, floor, wall, kind="PNG", **options):
    image = Image.new(mode, (5, 6))
    image.putdata([wall if cell else floor for row in GRID for cell in row])
    if mode == "P":
        image.putpalette([0, 0, 0, 255, 255, 255, 10, 20, 30])
    saved = io.BytesIO()
    image.save(saved, kind, **options)
    return saved.getvalue()


IMAGES = {
    "1-bit": picture("1", 1, 0),
    "grey": picture("L", 128, 127),
    "grey and alpha": picture("LA", (0, 0), (0, 255)),
    "palette": picture("P", 1, 2, bits=2),
    "transparent palette": picture("P", 0, 2, transparency=0),
    "colour": picture("RGB", (0, 255, 0), (0, 0, 255)),
    "colour and alpha": picture("RGBA", (0, 0, 0, 20), (90, 0, 0, 240)),
    "16-bit grey": png_by_hand(16, 0, b"\xf0\x00", b"\x10\xff"),
    "16-bit colour": png_by_hand(16, 2, b"\xf0\x00" * 3, b"\x10\xff" * 3),
    "interlaced": png_by_hand(8, 0, b"\xff", b"\0", interlaced=True),
    "P1": b"P1\n# a comment\n5 6\n" + lines(" ").encode(),
    "P1 packed": b"P1 5 6 " + lines().replace("\n", "").encode(),
    "P2": b"P2\r\n5 6 # size\r\n15\r\n" + lines(" ", "15", "3").encode(),
    "P4": picture("1", 1, 0, "PPM"),
    "P5": picture("L", 200, 10, "PPM"),
    "P5 of two bytes": b"P5 5 6 1000\n" + lines("", "\x03 ", "\0\x7f").replace("\n", "").encode(),
}


@pytest.mark.parametrize("layout", IMAGES)
def test_image(wallbreak, expected, layout):
    assert wallbreak.json(given=IMAGES[layout]) == expected


def test_threshold_and_invert(wallbreak, expected):
    assert wallbreak.json("--threshold", 200, given=picture("L", 200, 199)) == expected
    assert wallbreak.json("--invert", given=picture("L", 0, 255)) == expected
    assert wallbreak.json("--invert", given="6 5\n" + lines("", "1", "0")) == expected


def test_damaged_images(wallbreak):
    assert "not a whole PNG" in wallbreak.error(given=IMAGES["grey"][:-20])
    assert "too large" in wallbreak.error(
        given=png_by_hand(8, 0, b"1", b"0", size=(10**6, 10**6))
    )
    assert "cut short" in wallbreak.error(given=png_by_hand(8, 0, b"1", b"0", size=(30000, 30000)))
    assert "--from" in wallbreak.error(given=picture("L", 0, 0))


@pytest.mark.parametrize(
    "name, given",
    [
        ("packed", TEXTS["contest"]),
        ("separated", TEXTS["spaces"]),
        ("drawn", TEXTS["drawn"]),
        ("list", TEXTS["json"]),
        ("movingai", TEXTS["moving ai"]),
        ("png", IMAGES["grey"]),
        ("pnm", IMAGES["P4"]),
    ],
)
def test_the_format_flag(wallbreak, expected, name, given):
    assert wallbreak.json("--format", name, given=given) == expected
    wallbreak.error("--format", name, given=TEXTS["commas" if name != "separated" else "json"])


@pytest.mark.parametrize(
    "flags, given",
    [
        (["--cell", "-1=floor", "--cell", "other=wall"], lines(",", "-1", "27")),
        (["--cell", "x=wall", "--cell", "o=floor"], "Level one\n" + lines("", "o", "x")),
        (["--cell", "x=wall", "--cell", "o=floor"], lines(" ", "o", "x")),
        (["--cell", "grass=floor", "--cell", "rock=wall"], lines(" ", "grass", "rock")),
        (["--cell", "█=wall"], lines("", ".", "█")),
        (["--cell", "==wall", "--cell", ",=floor"], lines("", ",", "=")),
        (["--cell", "0=wall", "--cell", "1=floor"], "6 5\n" + lines("", "1", "0")),
        (["--cell", "A=start", "--cell", "B=goal"], "A" + lines()[1:-2] + "B\n"),
        (["--digits", "strength"], "6 5\n" + lines(" ")),
        (["--digits", "cost"], lines(" ", "1", "#")),
        (["--digits", "cost"], lines("", "1", "#")),
    ],
)
def test_legends(wallbreak, expected, flags, given):
    assert wallbreak.json(*flags, given=given) == expected
