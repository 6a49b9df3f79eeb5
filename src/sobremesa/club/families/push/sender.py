"""Hands messages to the push services. Each service has threads of its own, and nothing waits for them."""

import json
import logging
import threading
import time
from concurrent.futures import Future
from queue import SimpleQueue
from typing import Any, Literal, NamedTuple
from urllib.parse import urlsplit

from cachetools import LRUCache

from sobremesa.club.families.push.subscription import Subscription, service_of
from sobremesa.core.validation import Json
from sobremesa.storage.database import Database
from sobremesa.storage.server_secrets import secret

log = logging.getLogger(__name__)

THREADS_FOR_A_SERVICE = 4
MOST_WAITING_FOR_A_SERVICE = 200
SECONDS_FOR_AN_ANSWER = 10.0
SECONDS_A_SIGNATURE_IS_USED = 6 * 3600
"""Apple asks for at most one new one an hour. Each is good for twice this long."""

Outcome = Literal["done", "gone", "later"]
"""It may have arrived or never will; the subscription is dead; or it did not arrive, and might next time."""


class Delivery(NamedTuple):
    to: Subscription
    message: Json
    seconds: float
    """For how long it may be delivered."""
    headers: dict[str, str]
    made_at: float
    outcome: Future[Outcome]


class Sender:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._queues: dict[str, SimpleQueue[Delivery | None]] = {}
        self._signatures: LRUCache[object, dict[str, str]] = LRUCache(100)
        self._lock = threading.Lock()
        self._closed = False

    def public_key(self) -> str:
        """The key that browsers subscribe with."""
        from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
        from py_vapid.utils import b64urlencode

        point = self._vapid().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        return str(b64urlencode(point))

    def send(self, to: Subscription, message: Json, seconds: float, origin: str | None) -> Future[Outcome]:
        """Queue a message that must arrive within `seconds` or not at all. `origin` is the server's own."""
        outcome: Future[Outcome] = Future()
        with self._lock:
            if not (service := service_of(to.endpoint)):
                outcome.set_result("gone")
            elif (queue := self._queue(service)).qsize() >= MOST_WAITING_FOR_A_SERVICE:
                outcome.set_result("later")
            else:
                queue.put(
                    Delivery(to, message, seconds, self._sign(to.endpoint, origin), time.time(), outcome)
                )
        return outcome

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for queue in [*self._queues.values()] * THREADS_FOR_A_SERVICE:
                queue.put(None)

    def new_session(self) -> Any:
        import requests

        return requests.Session()

    def _vapid(self) -> Any:
        from py_vapid import Vapid

        def make() -> str:
            (vapid := Vapid()).generate_keys()
            return str(vapid.private_pem().decode())

        return Vapid.from_pem(secret(self._database, "vapid", make).encode())

    def _sign(self, endpoint: str, origin: str | None) -> dict[str, str]:
        # Apple refuses a subject that is not on the internet, such as localhost or a name in .local. A server
        # with no public address has nothing true to say there, and repeats the service's.
        audience = f"https://{urlsplit(endpoint).hostname}"
        host = urlsplit(origin or audience).hostname or ""
        subject = audience if ":" in host else f"https://{host}"
        now = int(time.time())
        if not (
            found := self._signatures.get(key := (audience, subject, now // SECONDS_A_SIGNATURE_IS_USED))
        ):
            claims = {"aud": audience, "sub": subject, "exp": now + 2 * SECONDS_A_SIGNATURE_IS_USED}
            found = self._signatures[key] = self._vapid().sign(claims)
        return found

    def _queue(self, service: str) -> SimpleQueue[Delivery | None]:
        if service not in self._queues:
            queue = self._queues[service] = SimpleQueue()
            for _thread in range(THREADS_FOR_A_SERVICE):  # a pool's threads would hold up the exit
                threading.Thread(target=self._work, args=[service, queue], daemon=True).start()
        return self._queues[service]

    def _work(self, service: str, queue: SimpleQueue[Delivery | None]) -> None:
        while (delivery := queue.get()) and not self._closed:
            try:
                delivery.outcome.set_result(self._post(service, delivery))
            except Exception as error:  # its message would have the subscription's address in it
                log.warning("A notification to %s's service failed: %s", service, type(error).__name__)
                delivery.outcome.set_result("later" if _never_connected(error) else "done")

    def _post(self, service: str, delivery: Delivery) -> Outcome:
        from pywebpush import WebPusher

        if (seconds := int(delivery.seconds - (time.time() - delivery.made_at))) < 1:
            return "later"
        with self.new_session() as session:
            session.max_redirects = 0
            pusher = WebPusher(delivery.to.model_dump(include={"endpoint", "keys"}), requests_session=session)
            headers, data = (
                {**delivery.headers, "Urgency": "high"},
                json.dumps(delivery.message, ensure_ascii=False),
            )
            status = pusher.send(
                data.encode(), headers, ttl=seconds, timeout=SECONDS_FOR_AN_ANSWER
            ).status_code
        if status in (404, 410):
            return "gone"
        if status > 202:
            log.warning("%s's service answered a notification with status %s.", service, status)
        return "later" if status in (429, 500, 503) else "done"


def _never_connected(error: Exception) -> bool:
    """Whether nothing was sent, as when the computer has no internet. After other failures nobody knows."""
    from urllib3.exceptions import MaxRetryError

    return any(isinstance(cause, MaxRetryError) for cause in error.args)
