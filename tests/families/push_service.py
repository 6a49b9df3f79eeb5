"""A stand-in for the browsers' push services, on loopback. It decrypts, refuses and hangs."""

import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import http_ece
import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid
from py_vapid.utils import b64urldecode, b64urlencode


class ToLoopback(requests.adapters.HTTPAdapter):
    def __init__(self, port):
        super().__init__()
        self.port = port

    def send(self, request, timeout=None, **_others):
        url = urlsplit(request.url)
        request.url, request.headers["Host"] = f"http://127.0.0.1:{self.port}{url.path}", url.netloc
        return super().send(request, timeout=timeout)


def session_to(port):
    """A session whose every request goes to this port on loopback, whatever host it names."""
    session = requests.Session()
    session.trust_env = False
    for scheme in ("http://", "https://"):
        session.mount(scheme, ToLoopback(port))
    return session


class Phone:
    """A browser's subscription. `status` is its service's answer, or None for it to hang."""

    def __init__(self, host):
        self.path, self.status, self.requests, self.messages = f"/{secrets.token_hex(8)}", 201, [], []
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": b64urlencode(point), "auth": b64urlencode(self.auth)}
        self.subscription = {"endpoint": f"https://{host}{self.path}", "keys": keys}

    def read(self):
        """The texts that have arrived since the last reading."""
        texts, self.messages = [each["body"] for each in self.messages], []
        return texts


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        phone, body = self.server.phones[self.path], self.rfile.read(int(self.headers["Content-Length"]))
        signature = self.headers["Authorization"]
        assert Vapid.verify(signature)
        claims = json.loads(b64urldecode(signature.split(".")[1].encode()))
        assert claims["aud"] == f"https://{self.headers['Host']}"
        phone.requests.append({**claims, "key": signature.split("k=")[-1], "ttl": int(self.headers["TTL"])})
        if phone.status is None:
            self.server.closing.wait()
            return
        if phone.status == 201:
            plain = http_ece.decrypt(body, private_key=phone.key, auth_secret=phone.auth)
            phone.messages.append(json.loads(plain))
        self.send_response(phone.status)
        self.send_header("Location", self.path)
        self.end_headers()

    def log_message(self, *_arguments):
        pass


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.port, self.phones, self.closing = self.server_address[1], {}, threading.Event()

    def new_phone(self, host="fcm.googleapis.com"):
        phone = Phone(host)
        return self.phones.setdefault(phone.path, phone)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self.shutdown()
        self.server_close()
