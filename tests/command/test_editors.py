"""The files of Tiled and LDtk, and NumPy's .npy."""

import base64
import gzip
import io
import json
import struct
import zlib

import numpy
import pytest

FLIPPED = 0x80000000
TILES = [0, 1, 0, 0, 0, 2 | FLIPPED, 0, 3, 0, 0, 0, 0]
WORDS = struct.pack("<12I", *TILES)
WALLS = [".#..", ".#.#", "...."]
CSV = f'<data encoding="csv">\n{",".join(map(str, TILES))}\n</data>'
RECIPE = ["--cell", "-1=floor", "--cell", "other=wall"]


@pytest.fixture
def cells(wallbreak):
    """The rows of the map that a file holds."""

    def read(given, *flags):
        return wallbreak("show", "--from", "0,0", "--to", "0,0", *flags, given=given).splitlines()

    return read


def ends(wallbreak, given, *flags):
    route = wallbreak.json("-k", "any", *flags, given=given)["route"]
    return route[0], route[-1]


def encoded(data):
    return base64.b64encode(data).decode()


def packed(data, compression):
    return f'<data encoding="base64" compression="{compression}">\n  {encoded(data)}\n</data>'


def layer(data=CSV, name="Walls", size='width="4" height="3"'):
    return f'<layer name="{name}" {size}>{data}</layer>\n'


def tmx(*parts, orientation="orthogonal", tile=(16, 16), more=""):
    return (
        f'<?xml version="1.0"?>\n<map orientation="{orientation}" width="4" height="3" {more} '
        f'tilewidth="{tile[0]}" tileheight="{tile[1]}">\n{"".join(parts)}</map>\n'
    )


def objects(*attributes, group=""):
    inside = "".join(f"<object {each}/>" for each in attributes)
    return f"<objectgroup {group}>{inside}</objectgroup>"


def chunks(*corners):
    inside = (f'<chunk x="{x}" y="{y}" width="2" height="2">0,1,0,1</chunk>' for x, y in corners)
    return tmx(layer(f'<data encoding="csv">{"".join(inside)}</data>'), more='infinite="1"')


def tmj(*layers, **fields):
    size = {"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16}
    return json.dumps({"layers": layers, "orientation": "orthogonal", **size, **fields})


def tile_layer(**fields):
    return {"type": "tilelayer", "name": "Walls", "width": 4, "height": 3, **fields}


def ldtk_layer(name, kind, side=16, **fields):
    size = {"__cWid": 4, "__cHei": 3, "__gridSize": side}
    return {"__identifier": name, "__type": kind, **size, **fields}


INT_GRID = ldtk_layer("Walls", "IntGrid", intGridCsv=[tile & 3 for tile in TILES])
PLACED = [{"px": [16, 0], "t": 0}, {"px": [17, 15], "t": 2}, {"px": [48, 16], "t": 3}]


def level(*layers, name="Cave"):
    return {"identifier": name, "layerInstances": layers}


def ldtk(*levels, **fields):
    return json.dumps({"jsonVersion": "1.5.3", "levels": levels, **fields})


def npy(array, **options):
    saved = io.BytesIO()
    numpy.lib.format.write_array(saved, numpy.asanyarray(array), **options)
    return saved.getvalue()


def npy_header(**fields):
    saved = io.BytesIO()
    numpy.lib.format.write_array_header_1_0(saved, {"fortran_order": False, **fields})
    return saved.getvalue()


ARRAY = numpy.array([[cell == "#" for cell in row] for row in WALLS])
SAME_MAP = {
    "csv": tmx(layer()),
    "elements": tmx(layer("<data>" + "".join(f'<tile gid="{t}"/>' for t in TILES) + "</data>")),
    "base64": tmx(layer(packed(WORDS, ""))),
    "zlib": tmx(layer(packed(zlib.compress(WORDS), "zlib"))),
    "gzip": tmx(layer(packed(gzip.compress(WORDS), "gzip"))),
    "groups": tmx("<group><group>", layer(), "</group></group>"),
    "isometric": tmx(layer(), orientation="isometric"),
    "utf-16": tmx(layer()).encode("utf-16"),
    "old doctype": tmx(layer()).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd"><map'),
    "tmj": tmj(tile_layer(data=TILES)),
    "tmj zlib": tmj(
        tile_layer(data=encoded(zlib.compress(WORDS)), encoding="base64", compression="zlib")
    ),
    "tmj group": tmj({"type": "group", "layers": [tile_layer(data=TILES)]}),
    "tmj chunk": tmj(tile_layer(chunks=[dict(x=0, y=0, width=4, height=3, data=TILES)])),
    "export": "-1,0,-1,-1\n-1,-2147483647,-1,2147483650\n-1,-1,-1,-1\n",
    "export from a sheet": '-1;"0";-1;-1\r\n-1;1;-1;2\r\n-1;-1;-1;-1\r\n\r\n',
    "ldtk": ldtk(level(INT_GRID)),
    "ldtk tiles": ldtk(level(ldtk_layer("Walls", "Tiles", gridTiles=PLACED))),
    "ldtk rules": ldtk(level(ldtk_layer("Walls", "AutoLayer", autoLayerTiles=PLACED))),
    "ldtk worlds": ldtk(worlds=[{"levels": [level(INT_GRID)]}]),
    "ldtk level": json.dumps(level(INT_GRID)),
    "npy columns first": npy(numpy.asfortranarray(ARRAY)),
    "npy 3.0": npy(ARRAY, version=(3, 0)),
    **{f"npy {t}": npy(ARRAY.astype(t)) for t in "? u1 >i2 <u4 <i8 <f2 >f4 <f8".split()},
}


@pytest.mark.parametrize("name", SAME_MAP)
def test_every_encoding_gives_the_same_map(cells, name):
    assert cells(SAME_MAP[name]) == cells("\n".join(WALLS))


@pytest.mark.parametrize("name", ["csv", "zlib", "tmj", "ldtk", "ldtk tiles"])
def test_a_legend_names_tiles_without_their_flips(cells, name):
    assert cells(SAME_MAP[name], "--cell", "2=floor") == cells(".#..\n...#\n....")
    flags = ["--cell", "other=floor", "--cell", "2=wall"]
    assert cells(SAME_MAP[name], *flags) == cells("....\n.#..\n....")


def test_other_meanings_of_tiles(wallbreak, cells):
    assert cells(tmx(layer()), "--invert") == cells("#.##\n#.#.\n####")
    assert ends(wallbreak, tmx(layer()), "--cell", "3=start", "--cell", "1=goal") == (
        [1, 3],
        [0, 1],
    )
    through = ["--digits", "strength", "--from", "1,0", "--to", "1,2"]
    assert [wallbreak(*through, "-k", k, given=tmx(layer())) for k in (1, 2)] == ["5", "3"]
    large = tmj(tile_layer(data=[0, 300] + [0] * 10))
    assert "the tile 300, at 0,1, is not a cost" in wallbreak.error("--digits", "cost", given=large)


def test_choosing_a_layer(wallbreak, cells):
    empty = layer("<data>" + "<tile/>" * 12 + "</data>", "Ground")
    given = tmx(empty, layer(), empty)
    assert "3 tile layers: 'Ground', 'Walls', 'Ground'; choose one with --layer" in wallbreak.error(
        given=given
    )
    assert cells(given, "--layer", "Walls") == cells(given, "--layer", 2) == cells(tmx(layer()))
    assert "go by their numbers: 1, 3" in wallbreak.error("--layer", "Ground", given=given)
    assert "no tile layer '4', only 'Ground'" in wallbreak.error("--layer", 4, given=given)


def test_choosing_a_level(wallbreak):
    given = ldtk(*(level(INT_GRID, name=f"Level_{i}") for i in range(50)))
    message = wallbreak.error(given=given)
    assert "50 levels: 'Level_0', " in message and "more; choose one with --level" in message
    assert wallbreak("--level", "Level_49", "-k", 0, given=given) == "6"


@pytest.mark.parametrize(
    "parts, cell",
    [
        (objects('name="start" x="40" y="8.5"'), [0, 2]),
        (objects('name="Start" x="15" y="31" width="16" height="16"'), [2, 1]),
        (objects('name="start" x="48" y="16" width="16" height="16" rotation="90"'), [1, 2]),
        (objects('name="start" gid="1" x="32" y="32" width="16" height="16"'), [1, 2]),
        (objects('name="start" gid="1" x="32" y="32"'), [1, 2]),
        (
            '<tileset firstgid="1"/><tileset firstgid="5" objectalignment="topright"/>'
            + objects('name="start" gid="5" x="32" y="32" width="16" height="16"'),
            [2, 1],
        ),
        (
            '<group offsetx="32">' + objects('name="start"', group='offsety="16"') + "</group>",
            [1, 2],
        ),
        ('<tileset><tile id="0">' + objects('name="start" x="40"') + "</tile></tileset>", [0, 0]),
    ],
)
def test_the_cell_of_an_object(wallbreak, parts, cell):
    assert ends(wallbreak, tmx(parts, layer()))[0] == cell


def test_objects_on_an_isometric_map(wallbreak):
    marks = objects(
        'name="start" x="40" y="8"', 'name="goal" gid="1" x="32" y="48" width="32" height="64"'
    )
    given = tmx(layer(), marks, orientation="isometric", tile=(32, 16))
    assert ends(wallbreak, given) == ([0, 2], [2, 1])


def test_a_legend_names_objects(wallbreak):
    marks = [dict(name="Player", x=40, y=8), dict(name="goal", x=8, y=40), dict(name="goal")]
    given = tmj(tile_layer(data=TILES), {"type": "objectgroup", "objects": marks})
    assert ends(wallbreak, given, "--cell", "Player=start") == ([0, 2], [0, 0])
    assert ends(wallbreak, given, "--cell", "goal=floor") == ([0, 0], [2, 3])


def test_entities_on_a_finer_grid(wallbreak):
    marks = [
        {"__identifier": "Start", "__grid": [5, 1]},
        {"__identifier": "Goal", "__grid": [0, 2]},
    ]
    entities = ldtk_layer("Things", "Entities", 8, entityInstances=marks, __pxTotalOffsetY=16)
    assert ends(wallbreak, ldtk(level(entities, INT_GRID))) == ([1, 2], [2, 0])


def test_infinite_map(wallbreak, cells):
    given = chunks((2, 0), (-2, -2))
    assert cells(given) == cells(".#....\n.#....\n.....#\n.....#")
    assert "0,0 is Tiled's x=-2, y=-2" in wallbreak.run("--to", "0,0", given=given).stderr
    beyond = chunks((0, 0)).replace("</map>", objects('name="goal" x="-1" y="40"') + "</map>")
    assert ends(wallbreak, beyond) == ([0, 0], [2, 0])


@pytest.mark.parametrize(
    "flags, given, answer",
    [
        ([], "-1,0,-1\n-1,0,-1\n", "-1"),
        (RECIPE, "-1,0,-1\n-1,0,-1\n", "-1"),
        (RECIPE, "-1,0,0\n0,0,-1\n", "-1"),
        (RECIPE, "-1.0,0.0,-1.0\n \n-1e+00,0,-1\n,,\n", "-1"),
        (RECIPE, "-1,-1\n-1,7\n", "-1"),
        (["--cell", "0=floor"], "-1,0,-1\n-1,1,-1\n", "4"),
        (["--format", "tiled-csv", "--invert"], "0,0\n1,2\n", "3"),
        (["--cell", "-1=wall"], "0,-1,0\n0,0,0\n", "4"),
        (["--cell", "other=wall"], "0,-1,0\n0,0,0\n", "4"),
        (["--cell", "-1=floor", "--cell", "100=wall"], "-1,0,-1\n-1,100,-1\n", "4"),
        (["--cell", "-1=solid", "--digits", "cost"], "7,-1\n2,3\n", "5"),
        (["--format", "separated", *RECIPE], "-1,0,-1\n-1,0,-1\n", "4"),
        (RECIPE, "2 2\n-1,5\n-1,-1\n", "3"),
    ],
)
def test_which_grids_are_exports(wallbreak, flags, given, answer):
    assert wallbreak("-k", 0, *flags, given=given) == answer


def test_notes(wallbreak):
    assert "where 0 is a tile" in wallbreak.run(given="-1,0\n-1,-1\n").stderr
    assert "as one map" in wallbreak.run(given="-1,5\n\n-1,-1\n").stderr
    assert "first array" in wallbreak.run(given=npy(ARRAY) * 2).stderr
    apart = '<tileset firstgid="1" source="a.tsx"/>' + objects('name="start" gid="1" y="16"')
    assert "default alignment" in wallbreak.run(given=tmx(apart, layer())).stderr


def test_arrays_of_other_numbers(wallbreak):
    assert wallbreak("--digits", "cost", given=npy([[1.0, 200.0, 3.0]])) == "203"
    flags = ["--cell", "-7=wall", "--cell", "inf=solid", "--cell", "nan=floor"]
    for kind in "f2", "f4":
        array = numpy.array([[0, numpy.inf, 0], [numpy.nan, -7, -0.0]], kind)
        assert [wallbreak(*flags, "-k", k, given=npy(array)) for k in (0, 1)] == ["-1", "4"]


HUGE = 'width="40000" height="40000"'
REFUSED = {
    ":2:1: this map is hexagonal": tmx(layer(), orientation="hexagonal"),
    "this map is staggered": tmj(tile_layer(data=TILES), orientation="staggered"),
    "has no tile layer": tmx(objects()),
    "holds a 'tileset', not a Tiled map": '<?xml version="1.0"?><tileset/>',
    "not valid XML: it is cut short": tmx(layer()).removesuffix("</map>\n"),
    ":1:1: this is not valid XML": "My map\n" + tmx(layer()),
    "not valid JSON: it is cut short": tmj(tile_layer(data=TILES))[:-1],
    ":1:2: this is not valid JSON": "My map\n" + tmj(tile_layer(data=TILES)),
    ":3:1: item 2 of the layer 'Walls' is 'x'": tmx(layer(CSV.replace(",1,", ",x,"))),
    "item 2 of the layer 'Walls' is not": tmj(tile_layer(data=[0, 1.5])),
    "too few tiles: 11, for 3 rows of 4": tmj(tile_layer(data=TILES[1:])),
    "in 'Walls', 'width' must be a whole number": tmx(layer(size='width="four"')),
    "'Walls' is missing": tmx(layer("")),
    "unknown encoding 'hex'": tmx(layer(CSV.replace("csv", "hex"))),
    "compressed with 'zstd'": tmx(layer(packed(WORDS, "zstd"))),
    "is not base64": tmj(tile_layer(data="AA*A", encoding="base64")),
    "in the middle of a tile": tmx(layer(packed(WORDS[:-1], ""))),
    "is damaged": tmx(layer(packed(WORDS, "zlib"))),
    "'Walls' is cut short": tmx(layer(packed(zlib.compress(WORDS)[:-3], "zlib"))),
    "'start' lies outside the layer": tmx(layer(), objects('name="start" x="-1"')),
    "'x' must be a number": tmx(layer(), objects('name="start" x="1,5"')),
    "'goal' is rotated": tmx(layer(), objects('name="goal" width="9" rotation="30"')),
    "template, which is another file": tmx(layer(), objects('name="goal" template="a.tx"')),
    "a second start": tmx(layer(), objects('name="start"', 'name="start" x="40"')),
    "'\\x1b[2J', 'b'": tmj(tile_layer(name="\x1b[2J"), tile_layer(name="b")),
    "its own .ldtkl file": ldtk({"layerInstances": None, "externalRelPath": "a/b.ldtkl"}),
    "has no 'intGridCsv'": ldtk(level(ldtk_layer("Walls", "IntGrid", intGrid=[]))),
    "lacks the two numbers of its 'px'": ldtk(level(ldtk_layer("a", "Tiles", gridTiles=[{}]))),
    "say which with --format": "0,-1,0\n0,0,0\n",
    "the item at 0,1 is -2, not 0 or 1": npy([[0, -2]]),
    "the item at 0,1 is not a whole number": npy([[0, 0.5]]),
    "shape is (2, 2, 3), and a map needs two": npy(numpy.zeros((2, 2, 3))),
    "type is '|O'": npy(numpy.array([[None]])),
    "holds records": npy(numpy.zeros((1, 1), "i1,i1")),
    "at least 1 row": npy(numpy.zeros((0, 3))),
    # Limits
    "1,000,000 cells a side": tmx(layer(packed(zlib.compress(WORDS), "zlib"), size=HUGE)),
    "too few tiles: 12, for 30000": tmx(layer(size=HUGE.replace("4", "3"))),
    "more tiles than fit": tmx(layer(packed(zlib.compress(bytes(1 << 25)), "zlib"))),
    "may span 2^26 cells": chunks((0, 0), (9000, 9000)),
    "overlap": chunks((0, 0), (0, 0)),
    "may not declare XML entities": tmx(layer(name="&a;")).replace(
        "<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'
    ),
    "elements are nested more than 64": tmx("<group>" * 70),
    "groups are nested more than 64": tmj("GROUPS").replace(
        '"GROUPS"', '{"type":"group","layers":[' * 70 + "]}" * 70
    ),
    "more memory than --max-memory": tmj(tile_layer(data=TILES), padding=[{}] * 50000),
    "2^30 cells in all": npy_header(descr="|u1", shape=(40000, 40000)),
    "the array is over 1 GiB": npy_header(descr="<f8", shape=(20000, 20000)),
    ".npy file is cut short": npy_header(descr="|u1", shape=(30000, 30000)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause_within_little_memory(wallbreak, cause):
    assert cause in wallbreak.error("--max-memory", "4M", given=REFUSED[cause])


@pytest.mark.parametrize(
    "name, given, cause",
    [
        ("tiled-csv", "-1,0\n-1,x\n", ":2:4: 'x' is not a tile's number"),
        ("tiled-csv", "-1,0\n-1\n", ":2:1: this row is not as long as the first"),
        ("tiled-csv", "-1,0\n,\n-1,0\n", ":2:1: this row is not as long as the first"),
        ("npy", "0,1\n", "not a .npy file"),
        ("ldtk", "{}", "has no level"),
    ],
)
def test_a_named_format_is_strict(wallbreak, name, given, cause):
    assert cause in wallbreak.error("--format", name, given=given)


def with_objects(*attributes):
    objects = "".join(
        f'<object {text} x="{8 + 16 * i}" y="8"/>' for i, text in enumerate(attributes)
    )
    return (
        '<map width="4" height="1" tilewidth="16" tileheight="16">'
        '<layer><data encoding="csv">0,0,0,0</data></layer>'
        f"<objectgroup>{objects}</objectgroup></map>"
    )


def test_an_object_with_no_name_goes_by_its_class(wallbreak):
    given = with_objects('name="old" type="Start"', 'type="Goal"', 'class="Start"')
    assert wallbreak.json(given=given)["route"] == [[0, 2], [0, 1]]


def test_an_end_that_is_not_found_is_noted(wallbreak):
    given = with_objects('name="Player"', 'name="End"')
    assert not wallbreak.run(given=given).stderr
    assert "marks the start" in wallbreak.run("--cell", "Hero=start", given=given).stderr
    notes = wallbreak.run("--cell", "Player=start", given=given).stderr
    assert "marks the goal" in notes and "marks the start" not in notes
