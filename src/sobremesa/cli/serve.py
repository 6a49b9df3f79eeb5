import gc
from typing import Annotated

import typer

from sobremesa.cli.common import DataFolder, data_folder, use_one_core

PORT = 8712


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = PORT,
    data: DataFolder = None,
    database: Annotated[str | None, typer.Option(help="A database URL, instead of --data.")] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let other devices on this network play.")] = False,
    public_url: Annotated[str | None, typer.Option(help="The address that players use, for links.")] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in a browser.")] = True,
    behind_proxy: Annotated[
        bool, typer.Option("--behind-proxy", help="Trust the X-Forwarded headers of a proxy.")
    ] = False,
    proxy_address: Annotated[
        str | None,
        typer.Option(help="That proxy's IP addresses or networks, with commas. Default: 127.0.0.1."),
    ] = None,
    rate_limits: Annotated[bool, typer.Option(help="Limit how many requests one address can make.")] = True,
    leaderboard: Annotated[
        bool,
        typer.Option("--leaderboard", help="Show players' names and ratings to anybody, at /leaderboard."),
    ] = False,
    remember: Annotated[
        bool,
        typer.Option(
            "--remember", help="Let in whoever was last chosen on the page, on any port that is free."
        ),
    ] = False,
) -> None:
    """Serve the table, and open it in a browser."""
    use_one_core()
    gc.disable()  # importing makes a great many objects, and hardly any garbage
    from sobremesa.storage.database import FILE, sqlite_file
    from sobremesa.web import serving
    from sobremesa.web.address import read_proxy_address, read_public_url
    from sobremesa.web.computer import Flags

    flags = Flags(
        port=port,
        file=sqlite_file(database) if database else data_folder(data) / FILE,
        database=database or "",
        lan=lan,
        public_url=None if public_url is None else read_public_url(public_url),
        browser=browser,
        behind_proxy=behind_proxy or proxy_address is not None,
        proxy_address=read_proxy_address(proxy_address),
        rate_limits=rate_limits,
        leaderboard=leaderboard,
        remember=remember,
    )
    serving.serve(flags)
