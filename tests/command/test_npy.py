"""NumPy's .npy files."""

import io

import numpy
import pytest


def npy(array, **options):
    saved = io.BytesIO()
    numpy.lib.format.write_array(saved, numpy.asanyarray(array), **options)
    return saved.getvalue()


def npy_header(**fields):
    saved = io.BytesIO()
    numpy.lib.format.write_array_header_1_0(saved, {"fortran_order": False, **fields})
    return saved.getvalue()


WALLS = [".#..", ".#.#", "...."]
ARRAY = numpy.array([[cell == "#" for cell in row] for row in WALLS])
SAME_MAP = {
    "columns first": npy(numpy.asfortranarray(ARRAY)),
    "3.0": npy(ARRAY, version=(3, 0)),
    **{f"{t}": npy(ARRAY.astype(t)) for t in "? u1 >i2 <u4 <i8 <f2 >f4 <f8".split()},
}


@pytest.mark.parametrize("name", SAME_MAP)
def test_every_encoding_gives_the_same_map(wallbreak, name):
    assert wallbreak("show", given=SAME_MAP[name]) == wallbreak("show", given="\n".join(WALLS))


def test_arrays_of_other_numbers(wallbreak):
    assert wallbreak("--digits", "cost", given=npy([[1.0, 200.0, 3.0]])) == "203"
    flags = ["--cell", "-7=wall", "--cell", "inf=solid", "--cell", "nan=floor"]
    for kind in "f2", "f4":
        array = numpy.array([[0, numpy.inf, 0], [numpy.nan, -7, -0.0]], kind)
        assert [wallbreak(*flags, "-k", k, given=npy(array)) for k in (0, 1)] == ["-1", "4"]


REFUSED = {
    "goes on after its first array": npy(ARRAY) * 2,
    "the item at 0,1 is -2, not 0 or 1": npy([[0, -2]]),
    "the item at 0,1 is not a whole number": npy([[0, 0.5]]),
    "shape is (2, 2, 3), and a map needs two": npy(numpy.zeros((2, 2, 3))),
    "type is '|O'": npy(numpy.array([[None]])),
    "holds records": npy(numpy.zeros((1, 1), "i1,i1")),
    "at least 1 row": npy(numpy.zeros((0, 3))),
    "2^30 cells in all": npy_header(descr="|u1", shape=(40000, 40000)),
    "the array is over 1 GiB": npy_header(descr="<f8", shape=(20000, 20000)),
    ".npy file is cut short": npy_header(descr="|u1", shape=(30000, 30000)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_refusals_name_the_cause_within_little_memory(wallbreak, cause):
    assert cause in wallbreak.error("--max-memory", "4M", given=REFUSED[cause])


def test_the_named_format_is_strict(wallbreak):
    assert "not a .npy file" in wallbreak.error("--format", "npy", given="0,1\n")
