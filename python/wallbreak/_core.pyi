Position = tuple[int, int]
Query = tuple[Position, bytes, int, int, bool, bool, int]
End = tuple[int, int, int]
AdvisedMessage = tuple[str, list[str], str]

VERSION: str

class ReadError(Exception):
    args: AdvisedMessage

class Grid:
    def shape(self) -> tuple[int, int]: ...
    def get(self, position: Position, /) -> tuple[int, int]: ...
    def set(self, position: Position, strength: int, cost: int, /) -> bool: ...
    def cells(self) -> bytes: ...
    def draw(
        self, query: Query, route: bytes, broken: bytes, picture: int, scale: int, /
    ) -> bytearray: ...
    def solve(
        self, query: Query, /
    ) -> tuple[int, int, float, int, list[Position], bool, bytes] | None: ...
    def tradeoff(self, query: Query, /) -> list[tuple[int, int, int, float]]: ...
    def shortcuts(self, query: Query, /) -> list[tuple[int, int, int, float, float]]: ...
    def field(self, query: Query, max_cost: float, /) -> bytearray: ...

def pack(grid: object, rows: int, cols: int, what: str, least: int, /) -> bytes: ...
def make(rows: int, cols: int, strengths: bytes, costs: bytes | None, /) -> Grid: ...
def read(
    data: bytes,
    format: str,
    header: int,
    digits: int,
    threshold: int,
    invert: bool,
    legend: bytearray,
    layer: str | None,
    level: str | None,
    cell_size: int,
    /,
) -> tuple[Grid, str, End, list[Position], int, AdvisedMessage]: ...
