"""Every `console` example in the docs is run, and must print what the docs show."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def pattern_for(shown):
    """Times vary, and a line of three dots stands for any lines."""
    pattern = re.escape(shown).replace(re.escape("...\n"), r"(?:.*\n)*?")
    return re.sub(r"(?:\\ )*[\d\\.]+\\ (m?s)\b", r" *[\\d.]+ m?s", pattern)


@pytest.mark.parametrize("page", [p for p in PAGES if "```console" in p.read_text()], ids=str)
def test_examples(wallbreak, page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    environment = {**os.environ, "PATH": f"{wallbreak.path.parent}:{os.environ['PATH']}"}
    for block in re.findall(r"```console\n(.*?)```", page.read_text(), re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            done = subprocess.run(
                ["bash", "-c", f"exec 2>&1; {command}"],
                cwd=tmp_path,
                env=environment,
                capture_output=True,
                text=True,
            )
            assert re.fullmatch(pattern_for(shown), done.stdout), f"{command}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
        assert (page.parent / target).exists(), target
