import pytest

from nibblebox.hal import memory, spare
from tests.saves.store import model


@pytest.fixture(autouse=True)
def store_stays_loaded(monkeypatch):
    """The store starts thousands of times here, and importing it each time would be most of the cost."""
    monkeypatch.setattr(memory, "trim", lambda keep: False)


@pytest.fixture(autouse=True)
def spare_is_on_the_flash_last_started(monkeypatch):
    monkeypatch.setattr(spare, "open", lambda path, mode: model.drive.open(), raising=False)
    monkeypatch.setattr(spare, "AddressRange", lambda **span: model.drive.address_range(**span))
    monkeypatch.setattr(spare.os, "sync", lambda: model.drive.sync(), raising=False)
