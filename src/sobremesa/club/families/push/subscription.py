"""A browser's subscription, and the only services that one may name."""

import re
from base64 import urlsafe_b64decode

from pydantic import BaseModel

from sobremesa.club.families.preferences import read_zone
from sobremesa.core.errors import BadInput
from sobremesa.words import _

SERVICES = {
    "Google": r"fcm\.googleapis\.com|jmt17\.google\.com",
    "Apple": r"([a-z0-9-]+\.)+push\.apple\.com",
    "Mozilla": r"updates\.push\.services\.mozilla\.com",
    "Microsoft": r"([a-z0-9-]+\.)+notify\.windows\.com",
}
"""The hosts of the browsers' push services."""


def service_of(endpoint: str) -> str | None:
    """Name the service that an address is at. One that two URL parsers could read differently is at none."""
    for name, hosts in SERVICES.items():
        if re.fullmatch(rf"https://({hosts})/[!-~]+", endpoint):
            return name
    return None


class Subscription(BaseModel):
    endpoint: str
    keys: dict[str, str]
    """The browser's `p256dh` and `auth`, which messages are encrypted for."""
    origin: str
    """The address at which the browser knows this server."""
    language: str
    zone: str
    """The device's time zone, such as "America/Mexico_City"."""
    zone_since: float

    def check(self) -> None:
        from cryptography.hazmat.primitives.asymmetric import ec

        if not service_of(self.endpoint):
            why = _("This browser's notification service isn't one that Sobremesa knows.")
            raise BadInput("unknown-push-service", why)
        read_zone(self.zone)
        try:
            point, auth = (urlsafe_b64decode(self.keys[name] + "==") for name in ("p256dh", "auth"))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
            if (len(point), len(auth)) != (65, 16):
                raise ValueError
        except ValueError:
            raise BadInput("bad-subscription", _("This browser's notification keys can't be read.")) from None
