"""wallbreak_harness.py MODE FILE SITE [FUNCTION]: runs a Python solution as its judge would.

MODE is inspect, fresh, watched, resident or calibration. SITE is the judge. With FUNCTION, that is
called on each test in the input, and its last value is printed. Modules are imported late, to start
quickly.
"""

from __future__ import annotations

import builtins
import os
import sys
from types import CodeType, ModuleType

ORDERS, STATUSES = 3, 4
OLDEST_PYTHON = (3, 9)
STATUS_PYTHON_2 = 3
STANDARD_MODULES: frozenset[str] = getattr(sys, "stdlib_module_names", frozenset())
LEETCODE_RECURSION = 550_000
LEETCODE_MODULES = """string re datetime collections heapq bisect copy math random statistics
    itertools functools operator io sys json builtins typing""".split()
SORTED_CONTAINERS = "SortedList", "SortedKeyList", "SortedDict", "SortedSet"
# LeetCode has these, and this machine may not.
LACKED_NAMES = {
    **dict.fromkeys(SORTED_CONTAINERS, "the package sortedcontainers"),
    "pairwise": "Python 3.10",
    "batched": "Python 3.12",
}


def imported_modules(source: bytes) -> set[str]:
    import ast

    nodes = list(ast.walk(ast.parse(source)))
    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    return {name.split(".")[0] for name in names}


def uses_sorted(source: bytes) -> bool:
    return any(name.encode() in source for name in SORTED_CONTAINERS)


def needs_python_2(source: bytes, site: str) -> bool:
    """For code that Python 3 compiles. Foobar's gets the old names, but not the old methods."""
    import ast

    nodes = list(ast.walk(ast.parse(source)))
    methods = {node.attr for node in nodes if isinstance(node, ast.Attribute)}
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {name.id for name in names if isinstance(name.ctx, ast.Store)}
    bound |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    old_names = ({name.id for name in names} - bound) & {"raw_input", "xrange"}
    old_methods = (methods - bound) & {"has_key", "iteritems", "iterkeys", "itervalues"}
    return bool(old_methods or (old_names and site != "foobar"))


def inspect(source: bytes, path: str, site: str) -> int:
    import re
    import traceback

    if sys.version_info < OLDEST_PYTHON:
        return 1
    print(sys.executable or "python3")
    try:
        compile(source, path, "exec")
    except (SyntaxError, ValueError) as error:
        old_statement = rb"(?m)^[ \t]*(print[ \t]+[^ \t(=]|except .*, *\w+ *:)"
        mixes_tabs = isinstance(error, TabError) and site == "foobar"
        traceback.print_exc(0)
        return STATUS_PYTHON_2 if mixes_tabs or re.search(old_statement, source) else 1
    is_standard = imported_modules(source) <= STANDARD_MODULES and not uses_sorted(source)
    print("-S" if is_standard else "-B")
    return STATUS_PYTHON_2 if needs_python_2(source, site) else 0


def leetcode_names(source: bytes = b"") -> dict[str, object]:
    names: dict[str, object] = {}
    if uses_sorted(source):
        try:
            exec("from sortedcontainers import *", names)
        except ImportError:
            pass  # It is reported if the solution does not define the name itself.
    for module in LEETCODE_MODULES:
        exec(f"from {module} import *", names)
    sys.setrecursionlimit(LEETCODE_RECURSION)
    return {**names, **{module: sys.modules[module] for module in LEETCODE_MODULES}}


def python_2_names() -> dict[str, object]:
    import functools
    import queue

    def listing(name: str) -> object:
        return lambda *arguments: list(getattr(builtins, name)(*arguments))

    def divide(a: float, b: float) -> float:
        return a // b if isinstance(a, int) and isinstance(b, int) else a / b

    sys.modules["Queue"] = queue
    setattr(sys, "maxint", sys.maxsize)
    names = {name: listing(name) for name in ("range", "map", "filter", "zip")}
    return dict(names, xrange=range, long=int, reduce=functools.reduce, _divide=divide)


def compile_solution(source: bytes, path: str, old: bool, watched: bool) -> CodeType:
    """If it is `old`, dividing two integers rounds down, as in Python 2."""
    code: CodeType
    if not old and not watched:
        code = compile(source, path, "exec")
        return code
    import ast

    class Division(ast.NodeTransformer):
        def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
            self.generic_visit(node)
            call = ast.Call(ast.Name("_divide", ast.Load()), [node.left, node.right], [])
            return ast.copy_location(call, node) if isinstance(node.op, ast.Div) else node

    tree = ast.parse(source)
    if old:
        Division().visit(tree)
    if watched:
        import wallbreak_log

        wallbreak_log.instrument(tree)
    code = compile(ast.fix_missing_locations(tree), path, "exec")
    return code


def spelled(value: object) -> str:
    """What a function returned, as an answer."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


class Solution:
    def __init__(
        self, source: bytes, path: str, site: str, function: str, watched: bool = False
    ) -> None:
        self.path, self.function = path, function
        self.module = ModuleType("solution" if function else "__main__")
        self.names = vars(self.module)
        old = bool(function) and site == "foobar"
        self.code = compile_solution(source, path, old, watched)
        if function:
            self.names.update(python_2_names() if old else leetcode_names(source))
        self.names["__file__"] = path
        vars(builtins).update(exit=sys.exit, quit=sys.exit)
        sys.argv[:] = [path]
        # Its folder comes last, so that a neighbour named heapq.py changes nothing.
        sys.path[:] = [*sys.path[1:], os.path.dirname(path)]

    def call_function(self) -> None:
        import json

        tests: list[list[object]] = []
        for value in map(json.loads, sys.stdin):
            tests.append([value]) if isinstance(value, list) else tests[-1].append(value)
        output, nowhere = os.dup(1), os.open(os.devnull, os.O_WRONLY)
        os.dup2(nowhere, 1)
        try:
            exec(self.code, self.names)
            values = [self.call(arguments) for arguments in tests]
            os.write(output, f"{spelled(values[-1])}\n".encode())
        finally:
            os.close(output)
            os.close(nowhere)

    def call(self, arguments: list[object]) -> object:
        owner = self.names.get("Solution")
        if owner and hasattr(owner, self.function):
            return getattr(owner(), self.function)(*arguments)
        if not callable(self.names.get(self.function)):
            sys.exit("wallbreak lacks: the function")
        return self.names[self.function](*arguments)

    def run(self) -> None:
        sys.modules[self.module.__name__] = self.module
        try:
            self.call_function() if self.function else exec(self.code, self.names)
        except ModuleNotFoundError as error:
            sys.exit(f"wallbreak lacks: {error.name}")
        except Exception as error:
            for name, needs in LACKED_NAMES.items():
                if self.function and str(error) == f"name '{name}' is not defined":
                    sys.exit(f"wallbreak lacks: {needs}")
            sys.exit(trace_without_harness(error))


def trace_without_harness(error: BaseException) -> str:
    import traceback

    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename == __file__:
        trace = trace.tb_next
    return "".join(traceback.format_exception(type(error), error, trace, limit=-20)).rstrip()


def run_to_exit(solution: Solution) -> int:
    """Does what the interpreter does as it exits, apart from slowly freeing everything."""
    status: object = 0
    try:
        solution.run()
    except SystemExit as leaving:
        status = leaving.code or 0
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else ():
        if threading and thread is not threading.current_thread() and not thread.daemon:
            thread.join()
    sys.modules["atexit"]._run_exitfuncs()
    solution.names.clear()
    if not isinstance(status, int):
        print(status, file=sys.stderr)
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream and not stream.closed:
            stream.flush()
    return status if isinstance(status, int) else 1


def import_ahead(source: bytes) -> None:
    """So that no run pays for it."""
    for module in (imported_modules(source) & STANDARD_MODULES) | {"atexit", "json", "traceback"}:
        try:
            __import__(module)
        except ImportError:
            pass  # The solution will meet the same error.


def reopen_streams() -> None:
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),
        "stdout": open(1, "w", encoding="utf-8", closefd=False),
        "stderr": open(2, "w", 1, "utf-8", "backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})


def serve(solution: Solution, source: bytes, pipe: str) -> None:
    """Each map gets new globals, and the standard files again, which the last may have closed."""
    import gc

    orders, statuses = [os.open(pipe, os.O_RDWR)] * 2 if pipe else (ORDERS, STATUSES)
    import_ahead(source)
    gc.freeze()
    names, files = dict(solution.names), [os.dup(number) for number in range(3)]
    while os.read(orders, 1):
        for number, file in enumerate(files):
            os.dup2(file, number)
        reopen_streams()
        solution.names.update(names)
        os.write(statuses, bytes([run_to_exit(solution) & 255]))


def open_as_on_linux() -> None:
    """Solutions for Baekjoon read /dev/stdin, which Windows lacks."""
    import io

    usual = io.open

    def opener(file: object, *arguments: object, **named: object) -> object:
        is_input = file in ("/dev/stdin", "dev/stdin", "./dev/stdin")
        return usual(os.dup(0) if is_input else file, *arguments, **named)  # type: ignore

    for module in builtins, io:
        setattr(module, "open", opener)


def calibrate(side: int = 300) -> None:
    from collections import deque

    moves = [[[0, 0] for _ in range(side)] for _ in range(side)]
    queue = deque([(0, 0, 0), (0, 0, 1)])
    while queue:
        row, col, layer = queue.popleft()
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if 0 <= r < side and 0 <= c < side and not moves[r][c][layer]:
                moves[r][c][layer] = moves[row][col][layer] + 1
                queue.append((r, c, layer))


def main(mode: str, path: str, site: str, function: str = "", pipe: str = "") -> None:
    with open(path, "rb") as file:
        source = file.read()
    if os.name == "nt":
        open_as_on_linux()
    if mode == "inspect":
        sys.exit(inspect(source, path, site))
    elif mode == "calibration":
        calibrate()
    elif mode == "resident":
        serve(Solution(source, path, site, function), source, pipe)
    else:
        Solution(source, path, site, function, mode == "watched").run()


if __name__ == "__main__":
    main(*sys.argv[1:])
