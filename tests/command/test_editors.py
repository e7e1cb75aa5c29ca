"""The files of Tiled and LDtk."""

import gzip
import json
import zlib

import pytest
from editor_files import (
    CSV,
    INT_GRID,
    PLACED,
    TILES,
    VALUES,
    WORDS,
    chunks,
    encoded,
    flagged,
    layer,
    ldtk,
    ldtk_layer,
    level,
    objects,
    packed,
    painted,
    tile_layer,
    tileset,
    tmj,
    tmx,
)

WALLS = [".#..", ".#.#", "...."]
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
}


@pytest.mark.parametrize("name", SAME_MAP)
def test_every_encoding_gives_the_same_map(cells, name):
    assert cells(SAME_MAP[name]) == cells("\n".join(WALLS))


@pytest.mark.parametrize("name", ["csv", "zlib", "tmj", "ldtk tiles"])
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
    assert "the tile 300 is not a cost" in wallbreak.error("--digits", "cost", given=large)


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
        (objects('name="Ann" type="Start" x="40"'), [0, 2]),
        (objects('class="start" x="40"'), [0, 2]),
        (objects('x="40"', group='name="Start"'), [0, 2]),
        (tileset('<tile id="8" type="start"/>') + objects('gid="9" x="32" y="32"'), [1, 2]),
        (tileset('<tile id="8">' + objects('name="start" x="40"') + "</tile>"), [0, 0]),
    ],
)
def test_the_cell_of_an_object(wallbreak, parts, cell):
    route = wallbreak.json("-k", "any", "--to", "2,3", given=tmx(parts, layer()))["route"]
    assert route[0] == cell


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
    assert cells(given, "--format", "tmx") == cells(".#....\n.#....\n.....#\n.....#")
    assert "0,0 is Tiled's x=-2, y=-2" in wallbreak.run("--to", "0,0", given=given).stderr
    assert "an infinite map has no corners" in wallbreak.error(given=given)
    beyond = chunks((0, 0)).replace("</map>", objects('name="goal" x="-1" y="40"') + "</map>")
    assert ends(wallbreak, beyond, "--format", "tmx", "--from", "0,0") == ([0, 0], [2, 0])


def test_positions_below_the_origin_are_not_taken_for_tileds(wallbreak):
    marks = objects('name="start" x="-32" y="-32"', 'name="goal" x="32"')
    given = chunks((2, 0), (-2, -2)).replace("</map>", marks + "</map>")
    assert ends(wallbreak, given) == ([0, 0], [2, 4])
    assert "positions are not Tiled's" in wallbreak.error("--to", "0,2", given=given)
    assert ends(wallbreak, chunks((2, 0)), "--from", "0,0", "--to", "0,2") == ([0, 0], [0, 2])


@pytest.mark.parametrize(
    "flags, given, answer",
    [
        ([], "-1,0,-1\n-1,0,-1\n", "-1"),
        (RECIPE, "-1,0,-1\n-1,0,-1\n", "-1"),
        (RECIPE, "-1,0,0\n0,0,-1\n", "-1"),
        (RECIPE, "-1.0,0.0,-1.0\n \n-1e+00,0,-1\n,,\n", "-1"),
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


def test_an_export_keeps_its_format_under_a_legend(wallbreak):
    assert "corner 0,0" in wallbreak.error(*RECIPE, given="5,-1\n-1,-1\n")


def test_an_export_may_be_double_spaced(wallbreak):
    assert wallbreak("-k", 0, given="-1,5\n\n-1,5\n\n-1,-1\n") == "4"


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
    "'tilewidth' must be a whole number": tmx(
        layer(), objects('name="start" x="999"'), tile=(0, 16)
    ),
    "'Walls' is missing": tmx(layer("")),
    "unknown encoding 'hex'": tmx(layer(CSV.replace("csv", "hex"))),
    "compressed with 'zstd'": tmx(layer(packed(WORDS, "zstd"))),
    "is not base64": tmj(tile_layer(data="AA*A", encoding="base64")),
    "in the middle of a tile": tmx(layer(packed(WORDS[:-1], ""))),
    "is damaged": tmx(layer(packed(WORDS, "zlib"))),
    "'Walls' is cut short": tmx(layer(packed(zlib.compress(WORDS)[:-3], "zlib"))),
    "'start' lies outside the layer": tmx(layer(), objects('name="start" x="-1"')),
    "'x' must be a number": tmx(layer(), objects('name="start" x="1,5"')),
    "'wall' is rotated": tmx(layer(), objects('name="wall" width="9" rotation="30"')),
    "'wall' comes from a template": tmx(layer(), objects('name="wall" template="a.tx"')),
    "'Walls' is not a rectangle": tmx(
        layer(), '<objectgroup name="Walls"><object><polygon/></object></objectgroup>'
    ),
    "whose 'id' is not a number": tmx(tileset('<tile id="-1"/>'), layer()),
    "too large for a tile's number": tmx(painted(1 << 22)),
    "blank lines part these rows": "-1,5\n-1,5\n\n-1,-1\n",
    "or a grid (separated) where 0 is floor": "-1,-1,-1\n-1,0,-1\n-1,-1,-1\n",
    "a second start": tmx(layer(), objects('name="start"', 'name="start" x="40"')),
    "'\\x1b[2J', 'b'": tmj(tile_layer(name="\x1b[2J"), tile_layer(name="b")),
    "its own .ldtkl file": ldtk({"layerInstances": None, "externalRelPath": "a/b.ldtkl"}),
    "has no 'intGridCsv'": ldtk(level(ldtk_layer("Walls", "IntGrid", intGrid=[]))),
    "'px' must be two numbers": ldtk(level(ldtk_layer("a", "Tiles", gridTiles=[{"px": [1]}]))),
    "'t' must be a whole number from 0": ldtk(
        level(ldtk_layer("a", "Tiles", gridTiles=[{"px": [0, 0], "t": -1}]))
    ),
    "say which with --format": "0,-1,0\n0,0,0\n",
    # Limits
    "1,000,000 cells a side": tmx(layer(packed(zlib.compress(WORDS), "zlib"), size=HUGE)),
    "too few tiles: 12, for 30000": tmx(layer(size=HUGE.replace("4", "3"))),
    "more tiles than fit": tmx(layer(packed(zlib.compress(bytes(1 << 25)), "zlib"))),
    "may span 2^26 cells": chunks((0, 0), (9000, 9000)),
    "too many objects overlap": tmx(
        layer(packed(zlib.compress(bytes(4 << 16)), "zlib"), size='width="256" height="256"'),
        objects(*['name="wall" width="4096" height="4096"'] * 40),
    ),
    "'Walls' overlap": chunks((0, 0), (0, 0)),
    "may not declare XML entities": tmx(layer(name="&a;")).replace(
        "<map", '<!DOCTYPE map [<!ENTITY a "b">]><map'
    ),
    "elements are nested more than 64": tmx("<group>" * 70),
    "groups are nested more than 64": tmj("GROUPS").replace(
        '"GROUPS"', '{"type":"group","layers":[' * 70 + "]}" * 70
    ),
    "more memory than --max-memory": tmj(tile_layer(data=TILES), padding=[{}] * 50000),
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
        ("ldtk", "{}", "has no level"),
    ],
)
def test_a_named_format_is_strict(wallbreak, name, given, cause):
    assert cause in wallbreak.error("--format", name, given=given)


# ---- Which tiles are walls ----

GROUND = [4, 9, 4, 4, 4, 9, 4, 8, 4, 4, 4, 4]
SHAPED = '<tile id="{}"><objectgroup><object width="9"/></objectgroup></tile>'


def json_tiles(**fields):
    return tmj(tile_layer(data=GROUND), tilesets=[{"firstgid": 2, **fields}])


def named_values(*names):
    values = [{"value": i + 1, "identifier": name} for i, name in enumerate(names)]
    return ldtk(level(VALUES), defs={"layers": [{"uid": 7, "intGridValues": values}]})


def tagged_tiles(**tags):
    placed = [*PLACED, {"px": [0, 32], "t": 5}]
    rules = [{"enumValueId": name, "tileIds": tiles} for name, tiles in tags.items()]
    tiles = ldtk_layer("Walls", "Tiles", gridTiles=placed, __tilesetDefUid=7)
    return ldtk(level(tiles), defs={"tilesets": [{"uid": 7, "enumTags": rules}]})


COLLIDES = tmx(
    tileset(flagged(7), flagged(8, "Collide"), flagged(3, value="false")), painted(*GROUND)
)
TRUE = [{"name": "collides", "type": "bool", "value": True}]
SETTLED = {
    "collides": (COLLIDES, []),
    "collides in JSON": (json_tiles(tiles=[{"id": i, "properties": TRUE} for i in (6, 7)]), []),
    "old JSON": (json_tiles(tileproperties={i: {"collides": "true"} for i in "67"}), []),
    "other never opens": (COLLIDES, ["other=floor"]),
    "other never closes": (COLLIDES, ["other=wall"]),
    "old classes": (json_tiles(tiles={"2": {"type": "grass"}}), ["grass=floor"]),
    "the advice": (tmx(painted(*GROUND)), ["4=floor", "other=wall"]),
    "a floor": (tmx(painted(*GROUND)), ["4=floor"]),
    "a property": (
        tmx(
            tileset(flagged(7, "rock"), flagged(8, "rock"), flagged(3, "rock", 0)), painted(*GROUND)
        ),
        ["rock=wall", "other=floor"],
    ),
    "shapes": (
        tmx(tileset(SHAPED.format(7), SHAPED.format(8)), painted(*GROUND)),
        ["collision-shape=wall", "other=floor"],
    ),
    "known names": (named_values("Wall", "walls", "wall"), []),
    "a value that the level lacks": (named_values("a", "b", "c", "d"), ["d=floor", "other=wall"]),
    "tags": (tagged_tiles(Wall=[0, 2, 3], Door=[5]), ["door=floor"]),
}


@pytest.mark.parametrize("name", SETTLED)
def test_the_file_or_the_legend_settles_the_walls(cells, name):
    given, legend = SETTLED[name]
    assert cells(given, *(f"--cell={entry}" for entry in legend)) == cells("\n".join(WALLS))


def test_the_legend_outranks_the_file(wallbreak, cells):
    assert cells(COLLIDES, "--cell", "8=floor") == cells(".#..\n.#..\n....")
    assert cells(named_values("wall", "ladder", "wall"), "--cell", "ladder=floor") == cells(
        ".#..\n...#\n...."
    )
    across = ["-k", 1, "--from", "0,0", "--to", "0,2"]
    assert wallbreak(*across, given=COLLIDES) == "3"
    assert wallbreak(*across, "--cell", "other=solid", given=COLLIDES) == "7"


UNSETTLED = {
    "4 (9), 9 (2), 8 (1); name each floor, as in --cell '4=floor'": tmx(painted(*GROUND)),
    "2 'ladder' (1); name each floor, as in --cell 'ladder=floor'": named_values(
        "wall", "ladder", "wall"
    ),
    "1 'dirt' (1), 2 'ice' (1), 3 (1)": named_values("dirt", "ice", None),
    "counts): 1 (1), 2 (1), 3 (1)": json.dumps(level(VALUES)),
    "counts): 5 'Door' (1)": tagged_tiles(Wall=[0, 2, 3], Door=[5]),
    "1 (1), 2 'water' (1)": tmx(tileset('<tile id="1" type="water"/>'), layer()),
    "(with counts): 1 (1), 2 (1)": tmx(tileset(flagged(0, "walkable", "false")), layer()),
    "counts): 3 (1)": tmx(tileset(flagged(0)), tileset(first=3), layer()),
    "3 (1); say what it is with --cell 'other=wall'": tmx(
        layer(), objects('name="wall" width="16" height="16"')
    ),
    "does not say": tmx(layer(), objects('name="start" x="20"')),
}


@pytest.mark.parametrize("listed", UNSETTLED)
def test_unsettled_tiles_are_listed(wallbreak, listed):
    assert listed in wallbreak.error(given=UNSETTLED[listed])


@pytest.mark.parametrize("name", ["csv", "tmj", "ldtk", "export"])
@pytest.mark.parametrize("entry", ["lava=floor", "Hero=start", "-2=wall"])
def test_a_name_that_can_have_no_effect_is_refused(wallbreak, name, entry):
    message = wallbreak.error(f"--cell={entry}", given=SAME_MAP[name])
    assert f"the legend names '{entry.split('=')[0]}'" in message


# ---- Objects ----

EMPTY = painted(*[0] * 12)


@pytest.mark.parametrize(
    "shape, rows",
    [
        ('x="16" width="16" height="48"', ".#.. .#.. .#.."),
        ('x="14" y="-99" width="37" height="133"', ".##. .##. ...."),
        ('x="33" y="17" width="99" height="2"', ".... ..## ...."),
        ('x="48" y="16" width="32" height="16" rotation="90"', ".... ..#. ..#."),
        ('gid="1" x="16" y="48" width="32" height="16"', ".... .... .##."),
        ('x="-50" width="16" height="16"', ".... .... ...."),
    ],
)
def test_a_rectangle_covers_the_cells_under_it(cells, shape, rows):
    given = tmx(EMPTY, objects(f'type="wall" {shape}'))
    assert cells(given) == cells(rows.replace(" ", "\n"))


def test_objects_that_may_be_walls_must_be_named(wallbreak, cells):
    box = 'width="16" height="16"'
    things = objects(
        f'name="Imp" x="32" {box}', f'x="16" {box}', f'y="16" {box}', group='name="Rocks"'
    )
    given = tmx(EMPTY, things, objects('name="Lamp" x="8"'))
    message = wallbreak.error(given=given)
    assert "may be walls: 'Imp' (1), 'Rocks' (2);" in message and "'Rocks=wall'" in message
    walls = cells(".#..\n#...\n....")
    assert cells(given, "--cell", "Rocks=wall", "--cell", "Imp=floor") == walls
    assert cells(given, "--cell", "other-objects=floor") == cells(tmx(EMPTY))
    mud = ["--cell", "Rocks=floor,cost=5", "--from", "0,0", "--to", "0,1"]
    assert wallbreak(*mud, given=given) == "5"


def test_an_entity_may_be_a_wall(cells):
    gate = {"__identifier": "Gate", "px": [16, 48], "__pivot": [0.5, 1], "width": 32, "height": 16}
    entities = ldtk_layer("Things", "Entities", entityInstances=[gate])
    given = ldtk(level(entities, INT_GRID), defs={"entities": [{"identifier": "Bat"}]})
    assert cells(given, "--cell", "Gate=wall", "--cell", "Bat=wall") == cells(".#..\n.#.#\n##..")


APART = '<tileset firstgid="1" source="a.tsx"/>'


def test_a_tileset_in_another_file_may_hide_floors(wallbreak, cells):
    given, walls = tmx(APART, layer(name="World")), cells("\n".join(WALLS))
    assert "which of these tiles are walls (with counts): 1 (1), 2" in wallbreak.error(given=given)
    assert cells(given, "--cell", "other=wall") == cells(tmx(APART, layer())) == walls
    one_tile = layer(f"<data>{','.join(str(min(tile, 1)) for tile in TILES)}</data>", "World")
    assert cells(tmx(APART, one_tile)) == walls


DOUBTED = {
    "may be an end comes from a template": objects('template="start.tx"'),
    "'start' takes its class and alignment": APART + objects('name="start" gid="1" y="16"'),
    "'goal' is rotated": objects(
        'name="start"', 'name="goal"', 'name="goal" width="9" rotation="30"'
    ),
    "no object or tile marks the goal": objects('name="start"', 'name="End" x="40"'),
    "no object or tile marks the start": objects('name="goal" x="40"'),
}


@pytest.mark.parametrize("cause", DOUBTED)
def test_ends_in_doubt_are_asked_for(wallbreak, cause):
    given = tmx(DOUBTED[cause], EMPTY)
    assert cause in wallbreak.error(given=given)
    assert wallbreak.run("--from", "0,0", "--to", "0,3", given=given).stdout.strip() == "4"
