from contextlib import closing

import pytest

from sobremesa.club.documents import DocumentStore
from sobremesa.storage.database import Database


@pytest.fixture(scope="module")
def documents(tmp_path_factory):
    with closing(Database.in_folder(tmp_path_factory.mktemp("documents"))) as database:
        yield DocumentStore(database)
