from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

from babel.messages import pofile

from sobremesa.words import catalogue


def test_a_crowds_first_requests_parse_a_language_once(monkeypatch):
    monkeypatch.setattr(pofile, "read_po", read := Mock(wraps=pofile.read_po))
    catalogue.catalogue.cache_clear()
    catalogue._read.cache_clear()
    with ThreadPoolExecutor(8) as threads:
        said = set(threads.map(catalogue.translate, ["es"] * 8, ["Close"] * 8))
    assert (said, read.call_count) == ({"Cerrar"}, 1)
