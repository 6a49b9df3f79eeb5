"""Tunnels, against stand-ins. No real tunnel is ever run."""

import os
import subprocess
import sys
import time

import pytest

from sobremesa.computer.tunnels import PROVIDERS, Status, Tunnel, cloudflare, tailscale
from sobremesa.computer.tunnels import output as output_module
from sobremesa.computer.tunnels import tunnel as tunnel_module
from sobremesa.words import Voice
from tests.support.processes import kill_all
from tests.support.server import eventually
from tests.support.tunnel_program import FUNNEL_PAGE, SIGN_IN_PAGE
from tests.support.tunnels import TAILSCALE_URL, StandIns, cloudflare_url

PORT = 8712
both = pytest.mark.parametrize("name", PROVIDERS)


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    stand_ins = StandIns(tmp_path / "my programs", monkeypatch)
    yield stand_ins
    kill_all(stand_ins.running())


class Watched:
    """A tunnel, with its stand-in and everything that it has reported."""

    def __init__(self, name, stand_ins):
        self.program, self.stand_ins, self.heard = PROVIDERS[name].program, stand_ins, []
        self.tunnel = Tunnel(PROVIDERS[name], PORT, self.heard.append)

    def behave(self, behavior):
        self.stand_ins.behave(self.program, behavior)

    def starts(self):
        return self.stand_ins.starts(self.program)

    def becomes(self, state, saying=""):
        def fits():
            last = self.heard[-1] if self.heard else None
            return last and last.state == state and saying in str(last.why) and last

        return eventually(fits)


@pytest.fixture
def start(stand_ins, monkeypatch):
    monkeypatch.setattr(tunnel_module, "FIRST_PAUSE", 0.02)
    monkeypatch.setattr(output_module, "TICK", 0.02)
    monkeypatch.setattr(tailscale, "SECONDS_BETWEEN_CHECKS", 0.05)
    started = []

    def start(name, behavior="works"):
        started.append(watched := Watched(name, stand_ins))
        if behavior:
            stand_ins.install(watched.program, behavior)
        watched.tunnel.start()
        return watched

    yield start
    for watched in started:
        watched.tunnel.stop()
    eventually(lambda: not stand_ins.running())


def test_tailscale_is_preferred_because_its_address_lasts():
    assert [(name, each.lasts) for name, each in PROVIDERS.items()] == [
        ("tailscale", True),
        ("cloudflare", False),
    ]


def test_tailscale_runs_in_the_foreground_and_changes_no_setting(start, stand_ins):
    watched = start("tailscale")
    assert watched.becomes("up").url == TAILSCALE_URL
    calls = stand_ins.calls("tailscale")
    assert {" ".join(call["arguments"]) for call in calls} == {
        "status --json --peers=false",
        "funnel http://127.0.0.1:8712",
    }
    assert all(call["environment"]["TAILSCALE_BE_CLI"] == "1" for call in calls)


def test_cloudflared_downloads_nothing_and_ignores_her_own_settings(start, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "work")
    watched = start("cloudflare")
    assert watched.becomes("up").url == cloudflare_url(1)
    [call] = watched.starts()
    assert call["arguments"] == [
        "tunnel",
        f"--config={os.devnull}",
        "--no-autoupdate",
        "--protocol=auto",
        "--url=http://127.0.0.1:8712",
    ]
    assert "TUNNEL_NAME" not in call["environment"]


@both
def test_a_missing_program_is_noticed_once_it_is_installed(start, stand_ins, name):
    watched = start(name, None)
    assert watched.becomes("missing", "Install").link == PROVIDERS[name].download_page
    stand_ins.install(watched.program)
    watched.becomes("up")
    assert [status.state for status in watched.heard] == ["missing", "starting", "up"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "behavior", "state", "saying", "link"),
    [
        ("tailscale", "signed-out", "sign-in", "Open Tailscale on this computer and sign in.", None),
        ("tailscale", "signing-in", "sign-in", "Sign in", SIGN_IN_PAGE),
        ("tailscale", "turned-off", "sign-in", "Tailscale is off", None),
        ("tailscale", "no-daemon", "sign-in", "Tailscale is off", None),
        ("tailscale", "unapproved", "sign-in", "approve", tailscale.MACHINES_PAGE),
        ("tailscale", "waking", "starting", "Waiting for Tailscale", None),
        ("tailscale", "offline", "starting", "internet", None),
        ("tailscale", "funnel-off", "sign-in", "Funnel and HTTPS", FUNNEL_PAGE),
        ("tailscale", "funnel-forbidden", "sign-in", "Funnel and HTTPS", FUNNEL_PAGE),
        ("tailscale", "https-off", "sign-in", "Funnel and HTTPS", "https://tailscale.com/s/https"),
        ("tailscale", "shields-up", "sign-in", "incoming connections", None),
        ("tailscale", "in-use", "failed", "already sharing", None),
        ("tailscale", "in-use-older", "failed", "already sharing", None),
        ("tailscale", "too-old", "failed", "too old", tailscale.DOWNLOAD_PAGE),
        ("tailscale", "dies", "failed", "It said: “panic: {out of} <luck>”", None),
        ("cloudflare", "offline", "failed", "internet connection", None),
        ("cloudflare", "dies", "failed", "It said: “panic: {out of} <luck>”", None),
    ],
)
def test_a_refusal_is_explained_once_and_ends_when_its_cause_does(start, name, behavior, state, saying, link):
    watched = start(name, behavior)
    refusal = watched.becomes(state, saying)
    assert (refusal.url, refusal.link) == (None, link)
    assert Voice("es").say(refusal.why) != str(refusal.why)
    watched.behave("works")
    up = watched.becomes("up")
    assert watched.heard == [refusal, up]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no operator")
def test_somebody_who_may_not_run_tailscale_is_given_the_command(start):
    status = start("tailscale", "not-operator").becomes("sign-in")
    assert str(status.why).endswith("sudo tailscale set --operator=$USER")


@both
def test_a_program_that_cannot_be_run_is_explained(start, stand_ins, name):
    file = stand_ins.folder / (PROVIDERS[name].program + (".exe" if sys.platform == "win32" else ""))
    file.write_bytes(b"half a download")
    file.chmod(0o755)
    assert start(name, None).becomes("failed", "installing it again").link == PROVIDERS[name].download_page


@pytest.mark.parametrize("behavior", ["rate-limited", "rate-limited-older"])
def test_cloudflare_is_left_alone_once_it_says_too_many(start, behavior):
    watched = start("cloudflare", behavior)
    watched.becomes("failed", "five minutes")
    time.sleep(0.3)
    assert len(watched.starts()) == 1


@pytest.mark.parametrize(
    ("name", "behavior", "saying"),
    [
        ("tailscale", "hangs", "isn’t answering"),
        ("tailscale", "funnel-hangs", "isn’t answering"),
        ("cloudflare", "hangs", "isn’t answering"),
        ("cloudflare", "disconnected", "can’t reach Cloudflare"),
    ],
)
def test_a_hang_is_ended_and_its_address_is_never_shown(
    start, stand_ins, monkeypatch, name, behavior, saying
):
    monkeypatch.setattr(tailscale, "SECONDS_TO_ANSWER", 0.4)
    monkeypatch.setattr(cloudflare, "SECONDS_TO_CONNECT", 0.4)
    watched = start(name, behavior)
    watched.becomes("failed", saying)
    first = eventually(lambda: stand_ins.calls(watched.program))[0]
    eventually(lambda: first["pid"] not in [process.pid for process in stand_ins.running()])
    assert {(status.state, status.url) for status in watched.heard} == {("failed", None)}
    monkeypatch.setattr(tailscale, "SECONDS_TO_ANSWER", 30)
    monkeypatch.setattr(cloudflare, "SECONDS_TO_CONNECT", 30)
    watched.behave("works")
    watched.becomes("up")


def test_the_request_to_turn_funnel_on_stays_however_long_she_takes(start, monkeypatch):
    monkeypatch.setattr(tailscale, "SECONDS_TO_ANSWER", 1)
    watched = start("tailscale", "funnel-off")
    watched.becomes("sign-in")
    starts = len(watched.starts())
    eventually(lambda: len(watched.starts()) > starts)
    assert watched.becomes("sign-in").link == FUNNEL_PAGE


@pytest.mark.parametrize(("name", "url"), [("tailscale", TAILSCALE_URL), ("cloudflare", cloudflare_url(2))])
def test_a_program_that_is_killed_is_started_again(start, stand_ins, name, url):
    watched = start(name)
    watched.becomes("up")
    kill_all(process for process in stand_ins.running() if process.pid == watched.starts()[0]["pid"])
    eventually(lambda: len(watched.heard) == 3)
    assert [(status.state, status.url) for status in watched.heard[1:]] == [("starting", None), ("up", url)]


def test_each_pause_is_twice_the_last_up_to_a_limit(stand_ins, monkeypatch):
    stand_ins.install("cloudflared", "offline")
    assert pauses(monkeypatch, 8) == [1, 2, 4, 8, 16, 32, 60, 60]


@pytest.mark.parametrize(("steady_seconds", "expected"), [(120, [1, 2, 4]), (-1, [1, 1, 1])])
def test_only_a_tunnel_that_stayed_up_starts_its_pauses_afresh(
    stand_ins, monkeypatch, steady_seconds, expected
):
    monkeypatch.setattr(tunnel_module, "STEADY_SECONDS", steady_seconds)
    stand_ins.install("cloudflared")

    def die_once_up(status):
        stand_ins.behave("cloudflared", "dies" if status.state == "up" else "works")

    assert pauses(monkeypatch, 3, die_once_up) == expected


def pauses(monkeypatch, count, on_change=lambda status: None):
    """The first pauses of a quick tunnel, without waiting for them."""
    asked = []

    class Hurried(tunnel_module.Event):
        def wait(self, seconds):
            asked.append(seconds)
            if len(asked) == count:
                self.set()

    monkeypatch.setattr(tunnel_module, "Event", Hurried)
    tunnel = Tunnel(PROVIDERS["cloudflare"], PORT, on_change)
    tunnel.start()
    try:
        eventually(lambda: len(asked) == count)
    finally:
        tunnel.stop()
    return asked


@pytest.mark.parametrize(("name", "behavior"), [("tailscale", "offline"), ("cloudflare", "disconnected")])
def test_the_address_outlasts_a_break_in_the_internet(start, name, behavior):
    watched = start(name)
    up = watched.becomes("up")
    watched.behave(behavior)
    assert watched.becomes("starting").url is None
    watched.behave("works")
    assert watched.becomes("up") == up
    assert len(watched.starts()) == 1


@pytest.mark.parametrize(("behavior", "seconds"), [("expired", 600), ("disconnected", 0)])
def test_a_quick_tunnel_that_will_not_come_back_is_replaced(start, monkeypatch, behavior, seconds):
    monkeypatch.setattr(cloudflare, "SECONDS_TO_RECONNECT", seconds)
    watched = start("cloudflare")
    watched.becomes("up")
    watched.behave(behavior)
    eventually(lambda: len(watched.starts()) == 2)
    watched.behave("works")
    assert watched.becomes("up").url == cloudflare_url(2)


def test_a_quick_tunnel_that_is_too_new_to_be_known_is_kept(start):
    watched = start("cloudflare", "expired")
    eventually(watched.starts)
    time.sleep(0.2)
    watched.behave("works")
    assert watched.becomes("up").url == cloudflare_url(1)


def test_words_quoted_from_a_request_change_nothing(start):
    watched = start("cloudflare")
    up = watched.becomes("up")
    watched.behave("request-fails")
    time.sleep(0.2)
    assert watched.heard == [up]


def test_turning_tailscale_off_takes_the_address_away(start):
    watched = start("tailscale")
    watched.becomes("up")
    watched.behave("turned-off")
    assert watched.becomes("sign-in", "Tailscale is off").url is None


def test_renaming_the_computer_changes_the_address(start):
    watched = start("tailscale")
    watched.becomes("up")
    watched.behave("renamed")
    eventually(lambda: watched.tunnel.status.url == TAILSCALE_URL.replace("//", "//new-"))


@both
@pytest.mark.parametrize("behavior", ["works", "hangs"])
def test_stopping_ends_the_program_and_nothing_more_is_heard(start, stand_ins, name, behavior):
    watched = start(name, behavior)
    eventually(stand_ins.running)
    watched.tunnel.stop()
    heard = list(watched.heard)
    watched.tunnel.stop()
    eventually(lambda: not stand_ins.running(), seconds=5)
    assert (watched.heard, watched.tunnel.status) == (heard, Status("starting"))


def test_starting_twice_runs_one_program_and_a_stopped_tunnel_can_start_again(start):
    watched = start("cloudflare")
    watched.tunnel.start()
    watched.becomes("up")
    watched.tunnel.stop()
    watched.tunnel.start()
    eventually(lambda: len(watched.heard) == 2)
    assert [status.url for status in watched.heard] == [cloudflare_url(1), cloudflare_url(2)]


def test_a_listener_that_fails_does_not_end_the_tunnel(stand_ins, caplog):
    stand_ins.install("cloudflared")
    tunnel = Tunnel(PROVIDERS["cloudflare"], PORT, lambda status: 1 / 0)
    tunnel.start()
    try:
        eventually(lambda: "ZeroDivisionError" in caplog.text)
        stand_ins.behave("cloudflared", "disconnected")
        eventually(lambda: tunnel.status.state == "starting")
        assert len(stand_ins.starts("cloudflared")) == 1
    finally:
        tunnel.stop()


@both
def test_the_program_ends_when_the_server_is_killed(stand_ins, name):
    stand_ins.install(PROVIDERS[name].program)
    script = f"""
from sobremesa.computer.tunnels import PROVIDERS, Tunnel
Tunnel(PROVIDERS[{name!r}], {PORT}, lambda status: print(status.state, flush=True)).start()
input()
"""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as server:
        assert server.stdout.readline() == "up\n"
        assert stand_ins.running()
        server.kill()
    eventually(lambda: not stand_ins.running(), seconds=5)
