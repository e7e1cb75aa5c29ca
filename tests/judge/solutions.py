"""Runs `check` on every solution in tests/solutions, and holds it to the manifest.

Usage: solutions.py [--seeds N] [NAME...]
"""

import argparse
import json
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "tests/solutions"
MANIFEST = json.loads((FOLDER / "manifest.json").read_text())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(MANIFEST))
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--jobs", default="2")
    parser.add_argument("--wallbreak", default=ROOT / "build/wallbreak")
    arguments = parser.parse_args()
    misses = 0
    for seed in range(arguments.first_seed, arguments.first_seed + arguments.seeds):
        for name in arguments.names:
            entry, began = MANIFEST[name], time.monotonic()
            flags = ["--json", "--problem", entry["problem"], "--seed", str(seed)]
            command = [arguments.wallbreak, "check", *flags, "-j", arguments.jobs, FOLDER / name]
            report = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)
            verdict, mistake = report["verdict"], report["mistake"]
            right = verdict == entry["verdict"] and mistake in entry["mistakes"]
            misses += not right
            seconds = time.monotonic() - began
            mark = "ok  " if right else "MISS"
            print(
                f"{mark} seed {seed} {name:34}{verdict:15}{mistake!s:18}{seconds:5.1f} s",
                flush=True,
            )
    print(f"{misses} misses")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
