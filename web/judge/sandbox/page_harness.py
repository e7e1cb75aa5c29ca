"""Runs a solution again and again in one interpreter, which cannot fork.

Between runs it puts back the solution's globals, the names in sys and builtins, and the recursion
limit. A change to any other module would stay.
"""

import atexit
import builtins
import gc
import linecache
import os
import signal
import sys
import threading
from types import CodeType, FrameType

import wallbreak_harness as harness

# It is newer than the Python that the types are checked for.
MONITORING = getattr(sys, "monitoring")
TOOL = MONITORING.DEBUGGER_ID
USUAL_RECURSION = sys.getrecursionlimit()
USUAL_PATH = list(sys.path)


class Stopped(BaseException):
    """The run has passed a limit."""


class Loaded:
    """A solution, and the state in which each of its runs begins."""

    def __init__(self, source: bytes, path: str, site: str, function: str) -> None:
        sys.path[:] = USUAL_PATH
        sys.setrecursionlimit(USUAL_RECURSION)
        before = set(vars(sys))
        self.solution = harness.Solution(source, path, site, function)
        self.added_to_sys = {name: vars(sys)[name] for name in vars(sys).keys() - before}
        self.recursion = sys.getrecursionlimit()
        self.names = dict(self.solution.names)

    def run(self) -> int:
        self.solution.names.update(self.names)
        vars(sys).update(self.added_to_sys)
        sys.setrecursionlimit(self.recursion)
        try:
            return harness.run_to_exit(self.solution)
        except Stopped:
            return 1
        except MemoryError:
            pass  # Even its trace did not fit. Leaving this block frees the frames.
        except BaseException as error:
            error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
            os.write(2, f"{harness.trace_without_harness(error)}\n".encode())
            return 1
        finally:
            MONITORING.set_events(TOOL, 0)
            self.solution.names.clear()
        os.write(2, b"MemoryError\n")
        return 1


loaded: Loaded | None = None


def stop_if_solution(code: CodeType, _line: int = 0) -> None:
    if loaded and code.co_filename == loaded.solution.path:
        # A solution may catch this, so from now on each of its lines raises it again.
        MONITORING.set_events(TOOL, MONITORING.events.LINE)
        raise Stopped


def on_signal(_signal: int, frame: FrameType | None) -> None:
    """The signal keeps coming until the run ends, and must not stop our own code."""
    while frame:
        stop_if_solution(frame.f_code)
        frame = frame.f_back


def inspect(path: str, site: str, function: str) -> int:
    global loaded
    with open(path, "rb") as file:
        source = file.read()
    linecache.clearcache()
    status = harness.inspect(source, path, site)
    if status == harness.STATUS_PYTHON_2:
        print("wallbreak lacks: Python 2", file=sys.stderr)
    elif not status:
        harness.import_ahead(source)
        loaded = Loaded(source, path, site, function)
        gc.freeze()
    return status


def start(mode: str, path: str, site: str, function: str) -> int:
    """Returns the exit status."""
    streams = {
        "stdin": open(0, encoding="utf-8", closefd=False),
        "stdout": open(1, "w", encoding="utf-8", closefd=False),
        "stderr": open(2, "w", 1, "utf-8", "backslashreplace", closefd=False),
    }
    for name, stream in streams.items():
        vars(sys).update({name: stream, f"__{name}__": stream})
    if mode == "inspect":
        return inspect(path, site, function)
    if mode == "calibration":
        harness.calibrate()
        return 0
    assert loaded
    return loaded.run()


def clear_up() -> None:
    """A file that was left to the collector would otherwise close under a later run."""
    atexit._clear()
    for names, usual in USUAL_NAMES:
        for added in names.keys() - usual.keys():
            del names[added]
        names.update(usual)
    gc.collect()


# There are no threads. Solutions start one only to get a deep stack, and calling it does as well.
setattr(threading.Thread, "start", lambda thread: thread.run())
setattr(threading.Thread, "join", lambda thread, timeout=None: None)
setattr(threading, "stack_size", lambda size=0: 0)
setattr(os, "_exit", sys.exit)
signal.signal(signal.SIGINT, on_signal)
MONITORING.use_tool_id(TOOL, "wallbreak")
MONITORING.register_callback(TOOL, MONITORING.events.LINE, stop_if_solution)
vars(builtins).update(exit=sys.exit, quit=sys.exit)
USUAL_NAMES = [(vars(module), dict(vars(module))) for module in (sys, builtins)]
clear_up()
