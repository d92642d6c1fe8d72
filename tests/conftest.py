import pytest


@pytest.fixture(autouse=True)
def midnight_home(tmp_path, monkeypatch):
    """No test touches the player's own saves."""
    monkeypatch.setenv("MIDNIGHT_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
