"""Netpbm, PNG and JPEG files that are unusual, damaged or too large."""

import io
import struct
import subprocess
import zlib

import pytest
from drawn_mazes import AUTO, CLOSED, GREEN, MAZE, PICTURES, RED, draw, pad, save
from PIL import Image, ImageOps


@pytest.mark.parametrize(
    "given", [b"P4 2 1\n\0\0\0", b"P1 2 1 0 0 1 1", b"P5 2 1 255\n\xff\xff\0\0"]
)
def test_more_pixels_than_the_header_gives(wallbreak, given):
    assert "is its size right?" in wallbreak.error(given=given)


@pytest.mark.parametrize(
    "given, note",
    [
        (b"P5 2 1 255\n\xff\xffP5 1 1 255\n\0", "first image"),
        (b"P1 2 1 0 0 # the end\n", ""),
        (b"P2 2 1 #" + b"x" * 200_000 + b"\n9 9 9\n", ""),
    ],
    ids=["second image", "comment", "long header"],
)
def test_legal_netpbm(wallbreak, given, note):
    done = wallbreak.run(given=given)
    assert done.stdout == "2\n" and note in done.stderr


def png_claiming(rows, cols):
    header = b"IHDR" + struct.pack(">II", cols, rows) + PICTURES["plain"][24:29]
    return PICTURES["plain"][:12] + header + struct.pack(">I", zlib.crc32(header))


def jpeg_claiming(rows, cols, **options):
    data = save(draw(MAZE), "JPEG", **options)
    at = data.index(b"\xff\xc2" if options else b"\xff\xc0") + 5
    return data[:at] + struct.pack(">HH", rows, cols) + data[at + 4 :]


@pytest.mark.parametrize(
    "header, limit",
    [
        (b"P5 40000 40000 255\n", "2^30 cells"),
        (b"P4 1000001 1\n", "1,000,000"),
        (b"P5 30000 30000 65535\n", "over 1 GiB"),
        (png_claiming(40000, 40000), "2^30 cells"),
        (jpeg_claiming(40000, 40000), "2^30 cells"),
        (jpeg_claiming(1, 65535), "65,500"),
    ],
    ids=["pgm", "pbm", "deep pgm", "png", "jpeg", "wide jpeg"],
)
def test_a_header_is_refused_before_the_body_ends(wallbreak, header, limit):
    pipes = {"stdin": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([wallbreak.path], **pipes) as process:
        with pytest.raises(BrokenPipeError):
            for part in [header] + [bytes(1 << 16)] * 64:
                process.stdin.write(part)
        assert limit in process.stderr.read().decode()


def test_damaged_jpegs(wallbreak):
    whole = PICTURES["noisy"]
    assert "cut short" in wallbreak.error(given=whole[:-300])
    assert "not a whole JPEG" in wallbreak.error(given=whole[:-300] + whole[-2:])
    assert "too small" in wallbreak.error(given=jpeg_claiming(30000, 30000, progressive=True))
    assert "neither grey" in wallbreak.error(given=save(draw(MAZE).convert("CMYK"), "JPEG"))


def test_a_jpeg_of_too_many_scans(wallbreak):
    data = PICTURES["progressive"]
    first = data.index(b"\xff\xda")
    scan = bytearray(data[first : data.index(b"\xff\xc4", first)])
    scan[9] = 0  # A scan that leaves no bits to refine may be repeated.
    assert "100 scans" in wallbreak.error(given=data[:first] + scan * 101 + data[-2:])


def exif_of(orientation, order="<"):
    """As a camera writes it, with another entry first."""
    entries = struct.pack(order + "HHIIHHIHH", 0x0100, 4, 1, 640, 0x0112, 3, 1, orientation, 0)
    start = (b"II" if order == "<" else b"MM") + struct.pack(order + "HIH", 42, 8, 2)
    return b"Exif\0\0" + start + entries + bytes(4)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photo_is_read_as_a_viewer_shows_it(wallbreak, orientation):
    stored = pad(draw(CLOSED, 9, marks={(11, 3): GREEN, (1, 15): RED}), colour=(40, 70, 130))
    photo = save(stored, "JPEG", exif=exif_of(orientation, "<>"[orientation % 2]))
    shown = save(ImageOps.exif_transpose(Image.open(io.BytesIO(photo))))
    assert wallbreak.json("-k", 0, *AUTO, given=photo) == wallbreak.json(
        "-k", 0, *AUTO, given=shown
    )


def test_damaged_exif_asks_for_no_turn(wallbreak):
    image, whole = draw(MAZE, 4).convert("L"), exif_of(6)
    upright = wallbreak.json(given=save(image, "JPEG"))
    assert wallbreak.json(given=save(image, "JPEG", exif=whole)) != upright
    for exif in (exif_of(0), exif_of(9), whole[:30], whole[:6], b"http" + whole[4:]):
        assert wallbreak.json(given=save(image, "JPEG", exif=exif)) == upright
