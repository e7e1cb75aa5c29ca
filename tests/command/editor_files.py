"""Writes small files as Tiled and LDtk do."""

import base64
import json
import struct

FLIPPED = 0x80000000
TILES = [0, 1, 0, 0, 0, 2 | FLIPPED, 0, 3, 0, 0, 0, 0]
WORDS = struct.pack("<12I", *TILES)
CSV = f'<data encoding="csv">\n{",".join(map(str, TILES))}\n</data>'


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


def tileset(*tiles, first=1):
    return f'<tileset firstgid="{first}">{"".join(tiles)}</tileset>'


def flagged(tile, name="collides", value="true"):
    fields = f'<properties><property name="{name}" value="{value}"/></properties>'
    return f'<tile id="{tile}">{fields}</tile>'


def painted(*tiles):
    return layer(f'<data encoding="csv">{",".join(map(str, tiles))}</data>')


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


INT_GRID = ldtk_layer("Walls", "IntGrid", intGridCsv=[int(tile > 0) for tile in TILES])
VALUES = ldtk_layer("Walls", "IntGrid", intGridCsv=[tile & 3 for tile in TILES], layerDefUid=7)
PLACED = [{"px": [16, 0], "t": 0}, {"px": [17, 15], "t": 2}, {"px": [48, 16], "t": 3}]


def level(*layers, name="Cave"):
    return {"identifier": name, "layerInstances": layers}


def ldtk(*levels, **fields):
    return json.dumps({"jsonVersion": "1.5.3", "levels": levels, **fields})
