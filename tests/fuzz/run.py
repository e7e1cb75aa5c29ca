"""Runs the fuzz targets, starting from the inputs in inputs/. It fails if one finds a fault."""

import argparse
import os
import re
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
TARGETS = sorted(path.stem.removeprefix("fuzz_") for path in HERE.glob("fuzz_*.c"))
LONGEST_INPUT = 600


def escape(data):
    escaped = re.sub(rb"[^ -~\n]|\\| \Z", lambda match: b"\\x%02x" % match[0][0], data)
    return escaped.replace(b"\n", b"\\n") + b"\n"


def unescape(line):
    return line.decode("unicode_escape").encode("latin-1")


def keep_inputs(program, corpus, kept):
    """Adds the smallest inputs that reach code which the kept ones do not."""
    with tempfile.TemporaryDirectory() as folder:
        unpack(kept, Path(folder))
        merge = [program, "-merge=1", "-use_counters=0", folder, corpus]
        subprocess.run(merge, check=True, capture_output=True)
        inputs = {path.read_bytes() for path in Path(folder).iterdir()}
    kept.write_bytes(b"".join(sorted(map(escape, inputs), key=lambda line: (len(line), line))))


def unpack(kept, folder):
    folder.mkdir(parents=True, exist_ok=True)
    for number, line in enumerate(kept.read_bytes().splitlines()):
        (folder / f"kept-{number}").write_bytes(unescape(line))


def fuzz(target, arguments):
    program = arguments.build / f"tests/fuzz/fuzz_{target}"
    corpus, kept = arguments.build / "corpus" / target, HERE / f"inputs/{target}.txt"
    unpack(kept, corpus)
    flags = [f"-max_total_time={arguments.seconds}", f"-max_len={LONGEST_INPUT}", "-timeout=10"]
    flags += ["-print_final_stats=1", f"-artifact_prefix={corpus}-"]
    done = subprocess.run([program, *flags, corpus], capture_output=True, errors="replace")
    if done.returncode:
        (found,) = re.findall(r"Test unit written to (\S+)", done.stderr)
        report = "\n".join(line for line in done.stderr.splitlines() if not line.startswith("#"))
        print(f"{done.stdout}{report[-3000:]}\n{target}: FAULT. To keep it, add this to {kept}:")
        print(escape(Path(found).read_bytes()).decode(), flush=True)
        return False
    (runs,) = re.findall(r"number_of_executed_units: (\d+)", done.stderr)
    print(f"{target}: no fault in {int(runs):,} runs", flush=True)
    if arguments.keep:
        keep_inputs(program, corpus, kept)
    return True


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help=f"default: all of {', '.join(TARGETS)}")
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("--seconds", type=int, default=300, help="for each target")
    parser.add_argument("--keep", action="store_true", help="add new inputs to inputs/")
    arguments = parser.parse_args()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda name: fuzz(name, arguments), arguments.targets or TARGETS))
    raise SystemExit(not all(passed))


if __name__ == "__main__":
    main()
