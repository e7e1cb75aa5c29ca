"""These tests run the Windows build under Wine. `make cross CROSS=windows` sets that up."""

import os
import shutil
import subprocess

import pytest


@pytest.fixture(scope="session")
def compile_program(tmp_path_factory):
    folder = tmp_path_factory.mktemp("프로 그램")

    def compile_program(source, *flags):
        program = folder / f"{source.stem}.exe"
        compiler = "x86_64-w64-mingw32-gcc-win32"
        subprocess.run([compiler, "-O2", "-w", source, *flags, "-o", program], check=True)
        return program

    return compile_program


@pytest.fixture
def korean_windows(tmp_path_factory):
    """An environment in which Wine is Korean, with code page 949. It goes by the locale's name."""
    locales = tmp_path_factory.mktemp("locales")
    shutil.copytree("/usr/lib/locale/C.utf8", locales / "ko_KR.UTF-8")
    return {**os.environ, "LOCPATH": str(locales), "LC_ALL": "ko_KR.UTF-8"}
