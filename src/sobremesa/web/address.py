"""Where the server can be reached, which settles its links and the names that it answers to."""

import os
from dataclasses import dataclass
from ipaddress import ip_address, ip_network
from typing import Literal
from urllib.parse import urlsplit

import ifaddr

from sobremesa.core.errors import BadInput, shown
from sobremesa.words import Phrase

LOCAL = {"localhost", "127.0.0.1", "::1"}
# Nobody on the internet can own one of these names, and so point it at this computer.
HOME_ENDINGS = (".local", ".lan", ".home", ".home.arpa", ".internal", ".test", ".localhost")


@dataclass(frozen=True)
class Address:
    lan: bool = False
    public_url: str | None = None
    lan_url: str | None = None
    leaderboard: bool = False
    """Whether anybody who reaches the server may see players' names and ratings."""
    last_url: str | None = None
    """A tunnel's address, which is answered to while the tunnel starts again."""

    @property
    def url(self) -> str | None:
        """What links begin with, or None for the address that the reader is using."""
        return self.public_url or self.lan_url

    @property
    def reach(self) -> Literal["computer", "network", "anybody"]:
        """Who can open a link to this server."""
        name = urlsplit(self.url or "//localhost").hostname or ""
        return "computer" if name in LOCAL else "network" if _is_at_home(name) else "anybody"

    @property
    def public_origin(self) -> str | None:
        """The address, if it is an HTTPS one that the whole internet knows."""
        return self.url if self.reach == "anybody" and str(self.url).startswith("https:") else None

    @property
    def for_pages(self) -> dict[str, str | None]:
        return {"origin": self.url, "reach": self.reach}

    def answers_to(self, name: str) -> bool:
        if name in LOCAL or name == urlsplit(self.public_url or self.last_url or "").hostname:
            return True
        return self.lan and (
            _is_at_home(name) or (self.lan_url is not None and name == urlsplit(self.lan_url).hostname)
        )


def _is_at_home(name: str) -> bool:
    try:
        return not ip_address(name).is_global
    except ValueError:
        return "." not in name or name.endswith(HOME_ENDINGS)


def read_public_url(text: str) -> str:
    try:
        url = urlsplit(text.strip().lower())
        if (
            url.scheme in ("http", "https")
            and url.hostname
            and url.path in ("", "/")
            and not url.query + url.fragment
        ):
            usual = url.port == {"http": 80, "https": 443}[url.scheme]
            return f"{url.scheme}://{url.netloc.rpartition(':')[0] if usual else url.netloc}"
    except ValueError:
        pass
    why = Phrase("--public-url takes an address with no path, such as https://games.example.org, not {text}.")
    raise BadInput("bad-url", why.filled(text=shown(text)))


def read_proxy_address(text: str | None) -> str:
    if text is None:
        return os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1")  # as uvicorn has it
    try:
        for each in text.split(","):
            ip_network(each.strip())
    except ValueError:
        why = Phrase("--proxy-address takes IP addresses or networks, such as 172.20.0.0/16, not {text}.")
        raise BadInput("bad-proxy", why.filled(text=shown(text))) from None
    return text


def home_addresses() -> list[str]:
    """Return this computer's IP addresses, beginning with the kinds that home routers usually hand out."""
    found = [
        ip_address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    usable = [str(each) for each in found if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda text: (not text.startswith("192.168."), not text.startswith("10.")))
