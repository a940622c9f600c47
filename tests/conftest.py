import gc

import pytest

from host_sim.circuitpython import download


@pytest.fixture(autouse=True, scope="session")
def no_downloads(tmp_path_factory):
    """No test, nor any program that one starts, may reach the real site. Nor may one use a real download."""
    folder = tmp_path_factory.mktemp("downloads")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("NIBBLEBOX_DOWNLOADS", (folder / "no-site").as_uri())
        patch.setattr(download, "SITE", (folder / "no-site").as_uri())
        patch.setattr(download, "folder", lambda: folder / "cache")
        yield


def pytest_collection_finish():
    """Every start of the firmware makes thousands of objects, and Python would keep looking through ours."""
    gc.freeze()
    gc.set_threshold(50_000)
