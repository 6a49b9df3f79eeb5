from pathlib import Path
from typing import Annotated

import typer

from sobremesa.cli.common import AsJson, DataFolder, data_folder, print_json


def backup(
    file: Annotated[Path, typer.Argument(help="The copy to make. It must not exist yet.")],
    data: DataFolder = None,
    as_json: AsJson = False,
) -> None:
    """Copy the SQLite database, even while the server is running."""
    from sobremesa.storage.backup import back_up
    from sobremesa.storage.database import FILE

    tables = back_up(data_folder(data) / FILE, file)
    if as_json:
        print_json({"file": str(file), "tables": tables})
    else:
        print(f"Saved {file}. Tables in it: {tables}.")
