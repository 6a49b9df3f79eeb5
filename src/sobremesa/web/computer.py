"""The running server as its owner controls it: who can reach it, its backups, and stopping it."""

import asyncio
import sys
from dataclasses import dataclass
from pathlib import Path

from cachetools.func import ttl_cache

from sobremesa.computer import choices
from sobremesa.computer.backups import Backups
from sobremesa.computer.tunnels import PROVIDERS, Status, Tunnel
from sobremesa.tables.errors import Conflict
from sobremesa.web.address import Address, home_addresses
from sobremesa.web.listening import Server
from sobremesa.words import Phrase, _

_home_addresses = ttl_cache(ttl=5)(home_addresses)  # a laptop moves from one network to another


@dataclass(frozen=True)
class Flags:
    """What `sobremesa serve` was asked for."""

    port: int
    file: Path | None
    """The SQLite file, unless `database` is another kind's URL."""
    database: str = ""
    lan: bool = False
    public_url: str | None = None
    browser: bool = True
    behind_proxy: bool = False
    proxy_address: str = "127.0.0.1"
    rate_limits: bool = True
    leaderboard: bool = False
    remember: bool = False


class Computer:
    server: Server
    port: int

    def __init__(self, flags: Flags) -> None:
        self.flags = flags
        self.backups = Backups(flags.file) if flags.file else None
        self.choices = choices.load(flags.file)
        self.is_fixed = bool(flags.public_url or flags.behind_proxy)
        """Whether a proxy of the owner's own decides who can reach the server, so that the page does not."""
        self.wifi = flags.lan or (self._remembers and self.choices.wifi)
        self.tunnel: Tunnel | None = None
        self.restoring: str | None = None
        """The backup to restore once the server has stopped, after which it starts again."""
        self.restored: Phrase | None = None
        """How the last restoring went."""
        self.is_stopped = False
        """Whether the owner has stopped the server, which then does not start again after restoring."""
        self._changing = asyncio.Lock()

    @property
    def _remembers(self) -> bool:
        return self.flags.remember and not self.is_fixed

    def start(self, port: int) -> None:
        self.port = self.choices.port = port
        if self.flags.remember:
            self.choices.usual_ports[self.flags.port] = port
        self.save()
        if self._remembers and self.choices.tunnel in PROVIDERS:
            self.use_tunnel(self.choices.tunnel)

    @property
    def address(self) -> Address:
        at_home = _home_addresses() if self.wifi else []
        lan_url = f"http://{at_home[0]}:{self.port}" if at_home else None
        tunnel = self.tunnel
        url = tunnel.status.url if tunnel else self.flags.public_url
        last_url = self.choices.tunnel_url if tunnel else None
        return Address(self.wifi, url, lan_url, self.flags.leaderboard, last_url)

    @property
    def provider(self) -> str | None:
        return self.tunnel.provider.name if self.tunnel else None

    @property
    def is_by_invitation(self) -> bool:
        return bool(self.tunnel) and self.choices.by_invitation

    async def let_in(self, wifi: bool | None, provider: str | None) -> None:
        """Change who can reach the server. With `wifi` None, that stays as it is."""
        async with self._changing:
            self._check_running()  # or a new listener would keep it from ever stopping
            if wifi not in (None, self.wifi):
                await self.server.listen_again(not self.wifi)
                self.wifi = not self.wifi
            if provider != self.provider:
                await asyncio.to_thread(self.use_tunnel, provider)

    def use_tunnel(self, provider: str | None) -> None:
        if self.tunnel:  # the rules for a tunnel hold until its program has ended
            self.tunnel.stop()
        self.tunnel = Tunnel(PROVIDERS[provider], self.port, self._note_tunnel) if provider else None
        if self.tunnel:
            self.tunnel.start()

    def _note_tunnel(self, status: Status) -> None:
        if status.url and status.url != self.choices.tunnel_url:
            self.choices.tunnel_url = status.url
            self.save()

    def remember_reach(self) -> None:
        self.choices.wifi, self.choices.tunnel = self.wifi, self.provider

    def save(self) -> bool:
        return choices.save(self.choices, self.flags.file)

    async def restore(self, name: str) -> None:
        async with self._changing:
            self._check_running()
            self.restoring, self.restored, self.server.should_exit = name, None, True

    async def stop(self) -> None:
        async with self._changing:
            self.is_stopped = self.server.should_exit = True

    def _check_running(self) -> None:
        if self.server.should_exit:
            raise Conflict("stopping", _("Sobremesa is stopping, or restoring a backup."))

    @property
    def login_command(self) -> list[str] | None:
        """What starts this server again at login, unless only its owner's own command could."""
        if self.is_fixed or not (file := self.flags.file):
            return None
        python = Path(sys.executable)
        windowless = python.with_name("pythonw.exe") if sys.platform == "win32" else python
        program = (
            [python] if hasattr(sys, "frozen") else [windowless, "-m", "sobremesa", "serve", "--remember"]
        )
        port = self.flags.port if self.flags.remember else self.port
        database = (
            ["--database", f"sqlite:///{file.resolve()}"]
            if self.flags.database
            else ["--data", file.parent.resolve()]
        )
        flags = ["--no-browser", *database, "--port", port, *["--leaderboard"] * self.flags.leaderboard]
        return list(map(str, [*program, *flags]))
