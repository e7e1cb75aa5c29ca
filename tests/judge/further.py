"""Many maps for every problem, and drivers that run a solution on them all in one process.

They share nothing with `wallbreak check`.
"""

import functools
import itertools
import random
import re
import subprocess
import sys
from pathlib import Path
from typing import Iterator, NamedTuple, Optional

import independent

Rows = list[list[int]]


class Layout(NamedTuple):
    head: str  # The lines before the grid, or for a function the lines after it.
    gap: str = ""
    budgets: range = range(1, 2)
    least_side: int = 1
    most_side: int = 1000
    function: str = ""


LAYOUTS = {
    "boj2206": Layout("{n} {m}"),
    "boj14442": Layout("{n} {m} {k}", budgets=range(1, 11)),
    "boj14923": Layout("{n} {m}\n{ends}", " ", least_side=2),
    "boj1261": Layout("{m} {n}", most_side=100),
    "boj2665": Layout("{n}", most_side=50),
    "boj2178": Layout("{n} {m}", least_side=2, most_side=100),
    "boj16933": Layout("{n} {m} {k}", budgets=range(1, 11)),
    "boj16946": Layout("{n} {m}"),
    "boj1600": Layout("{k}\n{m} {n}", " ", range(0, 6), most_side=200),
    "boj17836": Layout("{n} {m} {k}", " ", range(2, 40), 3, 100),
    "lc1293": Layout("{k}\n", budgets=range(1, 9), most_side=40, function="shortestPath"),
    "lc2290": Layout("", most_side=300, function="minimumObstacles"),
    "lc3286": Layout("{k}\n", budgets=range(1, 9), most_side=50, function="findSafeWalk"),
    "foobar": Layout("", least_side=2, most_side=20, function="solution"),
}


def wander(rng: random.Random, rows: Rows) -> list[tuple[int, int]]:
    """Opens a route between the corners, in straight legs that may turn back."""
    n, m, route = len(rows), len(rows[0]), [(0, 0)]
    while route[-1] != (n - 1, m - 1):
        down, right = rng.choice(((0, 1), (1, 0), (0, 1), (1, 0), (0, -1), (-1, 0)))
        for _ in range(rng.randint(2, 5)):
            r, c = route[-1][0] + down, route[-1][1] + right
            if 0 <= r < n and 0 <= c < m:
                route.append((r, c))
                rows[r][c] = 0
    return route


def random_rows(rng: random.Random, problem: str, n: int, m: int) -> Rows:
    walls = rng.choice((0.15, 0.3, 0.4, 0.5, 0.6, 0.8, 1))
    rows = [[int(rng.random() < walls) for _ in range(m)] for _ in range(n)]
    if problem in ("boj2178", "foobar") or walls > 0.7 and rng.random() < 0.7:
        route = wander(rng, rows)
        plugs = {"boj2178": 0, "foobar": 1}.get(problem, rng.randint(0, 3))
        for r, c in rng.choices(route, k=plugs):
            rows[r][c] = 1
    if problem not in ("boj16946", "lc3286"):
        rows[0][0] = rows[-1][-1] = 0
    return rows


def random_input(rng: random.Random, problem: str, n: int, m: int) -> str:
    layout = LAYOUTS[problem]
    n, m = (min(max(side, layout.least_side), layout.most_side) for side in (n, m))
    m = n if problem == "boj2665" else m + (n * m == 1 and problem in ("lc2290", "lc3286"))
    rows, ends = random_rows(rng, problem, n, m), ""
    if problem == "boj14923":
        for r, c in (divmod(cell, m) for cell in rng.sample(range(n * m), 2)):
            rows[r][c] = 0
            ends += f"{r + 1} {c + 1}\n"
    if problem == "boj17836":
        r, c = divmod(rng.randint(1, n * m - 2), m)
        rows[r][c] = 2
    most = {"lc1293": n * m, "lc3286": n + m}.get(problem, layout.budgets.stop)
    budget = min(rng.choice(layout.budgets), rng.choice(layout.budgets), most)
    head = layout.head.format(n=n, m=m, k=budget, ends=ends.strip())
    if layout.function:
        return f"{rows}\n{head}".replace(" ", "")
    digits = "10" if problem in ("boj2178", "boj2665") else "012"
    return "\n".join([head, *(layout.gap.join([digits[c] for c in row]) for row in rows), ""])


@functools.lru_cache(1)
def inputs_for(problem: str, count: int) -> list[str]:
    """Mostly small or narrow. The last few are as large as the problem allows."""
    rng = random.Random(problem)
    limits = rng.choices(((4, 4), (7, 7), (3, 12), (12, 3), (14, 14)), (3, 8, 4, 4, 1), k=count)
    sizes = [(rng.randint(n > 4, n - 1) + 1, rng.randint(m > 4, m - 1) + 1) for n, m in limits]
    top = LAYOUTS[problem].most_side
    sizes += [(top, 1), (1, top), (top, 3), (top, top)]
    return [random_input(rng, problem, n, m) for n, m in sizes]


# ---- Drivers. Each prints a line for each input. ----

# Each map gets a fork, whose input is a file with only that map.
C_DRIVER = """
#include <dlfcn.h>
#include <fstream>
#include <string>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
int main() {
    auto program = (int (*)())dlsym(dlopen("./program.so", RTLD_NOW), "main");
    std::ifstream inputs("inputs");
    dup2(memfd_create("map", 0), 0);
    for (std::string map; getline(inputs, map, '|');) {
        ftruncate(0, 0);
        pwrite(0, map.data(), map.size(), 0);
        lseek(0, 0, SEEK_SET);
        if (!fork()) {
            alarm(10);
            exit(program());
        }
        int status;
        if (wait(&status) < 0 || status) return 1;
        write(1, "|", 1);
    }
}
"""
CPP_MAIN = """
int main() {
    string line;
    cin >> line;
    vector<vector<int>> grid;
    for (char letter : line.substr(1))
        if (letter == '[') grid.emplace_back();
        else if (isdigit(letter)) grid.back().push_back(letter - '0');
    int k;
    if (BUDGET) cin >> k;
    cout.setstate(ios::failbit);
    auto value = Solution().CALL;
    cout.clear();
    cout << boolalpha << value;
    return 0;
}
"""
# A class loader for each map would be too slow. The styles give their static fields new values.
JAVA_DRIVER = """
class Driver {
    public static void main(String[] words) throws Exception {
        java.io.PrintStream out = System.out;
        for (String given : new String(System.in.readAllBytes()).split("[|]")) {
            java.io.ByteArrayOutputStream said = new java.io.ByteArrayOutputStream();
            System.setIn(new java.io.ByteArrayInputStream(given.getBytes()));
            System.setOut(new java.io.PrintStream(said));
            CALL;
            out.print(said + "|");
        }
    }

    static Object call(String name, String[] lines) throws Exception {
        int[][] grid = java.util.Arrays.stream(lines[0].substring(2).split(".,\\\\["))
            .map(row -> row.chars().filter(Character::isDigit).map(c -> c - '0').toArray())
            .toArray(int[][]::new);
        Object lists = java.util.Arrays.stream(grid)
            .map(row -> java.util.Arrays.stream(row).boxed().toList()).toList();
        Object owner = Class.forName("Solution").getDeclaredConstructor().newInstance();
        for (var method : owner.getClass().getDeclaredMethods()) {
            if (!method.getName().equals(name)) continue;
            Object first = method.getParameterTypes()[0].isArray() ? grid : lists;
            return lines.length == 1 ? method.invoke(owner, first)
                                     : method.invoke(owner, first, Integer.valueOf(lines[1]));
        }
        return null;
    }
}
"""
JAVASCRIPT_DRIVER = """
const fs = require("fs"), [path, name] = process.argv.slice(1);
const body = `${fs.readFileSync(path)};return ${name || 0}`;
const program = new Function("require", "process", "console", body);
for (const given of fs.readFileSync(0, "utf8").split("|")) {
  let said = "";
  const lines = given.trim().split("\\n");
  const on = (event, call) => (event == "line" ? lines.forEach((l) => call(l)) : call(), { on });
  const modules = { readFileSync: () => given, createInterface: () => ({ on }) };
  let end;
  const log = (value) => (said += `${value} `), exit = () => (end ??= said.length);
  const call = program(() => modules, { exit }, { log });
  said = said.slice(0, end);
  fs.writeSync(1, `${name ? call(...lines.map((line) => JSON.parse(line))) : said}|`);
}
"""
PYTHON_DRIVER = """
import collections, heapq, io, json, math, os, sys, typing
path, function = sys.argv[1:]
code = compile(open(path).read(), path, "exec")
known = {**vars(typing), **vars(collections), **vars(heapq), "heapq": heapq, "inf": math.inf}
sys.setrecursionlimit(550_000 if function else 1000)
for given in sys.stdin.read().split("|"):
    sys.stdin, sys.stdout = io.StringIO(given), io.StringIO()
    try:
        exec(code, names := known if function else {"__name__": "__main__"})
    except SystemExit:
        pass
    said = sys.stdout.getvalue()
    if function:
        call = getattr(names["Solution"](), function) if "Solution" in names else names[function]
        said = call(*map(json.loads, given.split()))
    os.write(1, f"{said}|".encode())
"""


def build(problem: str, ending: str, source: str, folder: Path) -> Optional[list[str]]:
    """The driver's command, or None if the source does not compile."""
    function = LAYOUTS[problem].function
    path = folder / f"program{ending}"
    if ending == ".py":
        compiler = [sys.executable, "-S", "-m", "py_compile", path.name]
        driver = [sys.executable, "-S", "-c", PYTHON_DRIVER, path.name, function]
    elif ending == ".js":
        compiler = ["node", "--check", path.name]
        driver = ["node", "--max-old-space-size=512", "-e", JAVASCRIPT_DRIVER, path.name, function]
    elif ending == ".java":
        call = f'Object value = call("{function}", given.split("\\n"));'
        call += "said.reset(); System.out.print(value)"
        source = re.sub(r"package .*;|\bpublic (?=class)", "", source)
        source = source.replace("class Answer", "class Solution").replace(" answer(", " solution(")
        source = f"import java.util.*;{source}record Pair<K, V>(K getKey, V getValue) {{}}"
        source += JAVA_DRIVER.replace("CALL", call if function else "Main.main(words)")
        compiler = ["javac", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", path.name]
        driver = ["java", "-Xmx768m", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "Driver"]
    else:
        has_budget = "{k}" in LAYOUTS[problem].head
        main = CPP_MAIN.replace("CALL", function + ("(grid, k)" if has_budget else "(grid)"))
        if function:
            source = f"#include <bits/stdc++.h>\nusing namespace std;\n{source}{main}"
        compiler = ["cc" if ending == ".c" else "c++", "-w", "-O1", "-shared", "-fPIC", path.name]
        compiler += ["-DBOJ", f"-DBUDGET={has_budget:d}", "-o", "program.so"]
        compiler += ["-std=gnu++20"] * (problem == "boj2665")  # Its solution is modern.
        driver = [str(folder / "driver")]
        if not (folder / "driver").exists():
            independent.run(["c++", "-x", "c++", "-", "-ldl", "-o", "driver"], folder, C_DRIVER)
    path.write_text(source)
    return driver if independent.run(compiler, folder, seconds=60)[1] else None


def outputs(driver: list[str], inputs: list[str], folder: Path) -> Iterator[str]:
    """What it prints for each input, as far as it gets before a crash or its time is up."""
    (folder / "inputs").write_text("|".join(inputs))
    seconds = 2 + len(inputs) // 1000 + max(map(len, inputs)) // 50_000
    limits = ["prlimit", f"--cpu={seconds}", "--core=0", f"--data={3 << 30}"]
    command = [*limits, *driver]
    with (folder / "inputs").open() as given, subprocess.Popen(
        command, cwd=folder, stdin=given, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as process:
        assert process.stdout
        try:
            rest = ""
            for block in iter(functools.partial(process.stdout.read, 1 << 14), b""):
                *whole, rest = (rest + block.decode(errors="replace")).split("|")
                yield from (" ".join(said.split()).lower() for said in whole)
        finally:
            process.kill()


def first_failure(
    driver: list[str], inputs: list[str], answers: list[str], folder: Path
) -> Optional[int]:
    """The first input that it gets wrong, both among the others and by itself."""
    first = 0
    while first < len(inputs):
        # A short first batch has a short time limit, so a mutant that always hangs costs little.
        batch = inputs[first : first + 200] if first == 0 else inputs[first:]
        pairs = zip(outputs(driver, batch, folder), answers[first:])
        right = sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], pairs))
        first += right
        if right < len(batch):
            if list(outputs(driver, [inputs[first]], folder)) != [answers[first]]:
                return first
            first += 1
    return None
