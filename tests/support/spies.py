from unittest.mock import Mock


def spy(monkeypatch, module, name):
    """Record the calls of a function, which works as before."""
    monkeypatch.setattr(module, name, watched := Mock(wraps=getattr(module, name)))
    return watched
