"""Nothing that a solution starts or writes outlives the run."""

import json
import os
import signal
import subprocess

import pytest


@pytest.fixture
def environment(tmp_path, processes_of):
    """Every process of the run carries this in its environment, and must be gone afterwards."""
    yield {**os.environ, "TMPDIR": str(tmp_path), "TEST_RUN": str(tmp_path)}
    assert processes_of(tmp_path) == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "script, verdict",
    [
        ("sleep 1000", "time-limit"),
        ("trap '' TERM; while :; do :; done", "time-limit"),
        ("kill -SEGV $$", "runtime-error"),
        ("setsid sleep 1000 & sleep 1000 & exit 3", "runtime-error"),
        ("for i in $(seq 100); do sleep 1000 & done; wait", "runtime-error"),
        ('touch "$TMPDIR/litter"; exit 1', "runtime-error"),
        ("exec yes", "output-format"),
        ("exec tail /dev/zero", "memory-limit"),
    ],
)
def test_unruly_solutions(wallbreak, environment, script, verdict):
    limit = 0.1 if verdict == "time-limit" else 20
    flags = ["--json", "--time-limit", limit, "--memory-limit", "1G" if "seq" in script else "50M"]
    done = wallbreak.run("check", *flags, "--", "sh", "-c", script, env=environment)
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (1, verdict)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_check_clears_up(
    wallbreak, environment, tmp_path, processes_of, wait_until, ending
):
    script = "setsid sleep 1000 & sleep 1000"
    command = [wallbreak.path, "check", "-j2", "--time-limit", "500", "--", "sh", "-c", script]
    with subprocess.Popen(command, env=environment, start_new_session=True) as process:
        wait_until(lambda: len(processes_of(tmp_path)) >= 6)
        os.killpg(process.pid, ending)
    assert process.returncode == -ending
    if ending == signal.SIGKILL:
        wait_until(lambda: not processes_of(tmp_path))


def test_a_solutions_output_stays_text(wallbreak, environment):
    command = ["--", "sh", "-c", r"printf '\033[2J\377\"' >&2; exit 1"]
    assert "\x1b" not in wallbreak.run("check", *command, env=environment).stdout
    report = json.loads(wallbreak.run("check", "--json", *command, env=environment).stdout)
    assert report["errors"].startswith("\x1b[2J\ufffd")


@pytest.mark.parametrize(
    "name, source",
    [
        ("a.py", "import os\nos.system('setsid sleep 1000 &')\nprint(1)"),
        ("a.js", 'require("child_process").execSync("setsid sleep 1000 >/dev/null 2>&1 &");'),
    ],
)
def test_a_resident_leaves_nothing_either(wallbreak, environment, tmp_path_factory, name, source):
    (path := tmp_path_factory.mktemp("solution") / name).write_text(source + "\nnothing")
    assert wallbreak.run("check", path, env=environment).stdout.startswith("runtime-error")


def test_an_ignored_hangup_stays_ignored(
    wallbreak, environment, tmp_path, processes_of, wait_until
):
    command = [
        "nohup",
        wallbreak.path,
        "check",
        "-j1",
        "--time-limit",
        "500",
        "--",
        "sleep",
        "1000",
    ]
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        wait_until(lambda: len(processes_of(tmp_path)) >= 3)
        process.send_signal(signal.SIGHUP)
        process.send_signal(signal.SIGTERM)
    assert process.returncode == -signal.SIGTERM
