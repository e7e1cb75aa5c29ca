import sys

import pytest


@pytest.fixture(scope="session")
def wb(wallbreak):
    """The module from the build folder. `wallbreak` is the command."""
    sys.path.insert(0, str(wallbreak.path.parent / "python"))
    import wallbreak as module

    return module
