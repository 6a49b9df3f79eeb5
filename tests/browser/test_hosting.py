"""The ways of hosting that the docs describe. Every name is mapped to this computer."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.friends import SHORT, join, open_lobby, play_together
from tests.browser.short_rounds import deal_short_rounds
from tests.support.server import eventually, free_port

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")


@pytest.mark.slow
def test_everything_works_on_a_home_networks_plain_http(arrive, seeded_server, tmp_path):
    with seeded_server(tmp_path, "--lan") as server:
        printed = "".join(
            iter(
                server.process.stdout.readline,
                f"Games are saved in {tmp_path}/sobremesa.sqlite3. Press Ctrl-C to stop.\n",
            )
        )
        assert re.search(
            rf"open http://[\d.]+:{server.port}/ or scan this:\n.*[█\x1b]|not seem to be on a network",
            printed,
        )
        ana, luis = (arrive(url=f"http://kitchen.test:{server.port}") for _each in range(2))
        ana.visit("/")
        withheld = "crypto.subtle ?? crypto.randomUUID ?? navigator.clipboard ?? navigator.wakeLock"
        assert not ana.page.evaluate(f"Boolean({withheld})")
        deal_short_rounds(server, 2, SHORT, [luis.entropy, ana.entropy])
        open_lobby(ana)
        ana.press("Copy")
        expect(ana.button("Copied")).to_be_visible()
        join(luis, ana)
        ana.press("Start with 2 players")
        play_together(ana, luis)
        for guest in (ana, luis):
            expect(guest.page.locator(".seal")).to_contain_text("Fair deal")
        luis.visit(f"/t/{ana.table}/screen")
        expect(luis.page.locator(".winner")).to_be_visible()


@pytest.mark.slow
def test_the_nginx_configuration_in_the_docs_works(arrive, seeded_server, tmp_path, lacking):
    if not (NGINX and shutil.which("openssl")):
        lacking("there is no nginx with openssl")
    port = free_port()
    url = f"https://games.example.org:{port}"
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=games.example.org"
    certificate += " -keyout privkey.pem -out fullchain.pem"
    subprocess.run(certificate.split(), cwd=tmp_path, check=True, capture_output=True)
    with seeded_server(tmp_path / "data", "--behind-proxy", "--public-url", url) as server:
        site = (Path(__file__).parents[2] / "deploy/nginx.conf").read_text("utf-8")
        for printed, here in {
            "443": f"127.0.0.1:{port}",
            "8712": server.port,
            "/etc/letsencrypt/live/games.example.org": tmp_path,
        }.items():
            site = re.sub(rf"(?<![\d]){printed}(?!\d)", str(here), site, count=2)
        folders = "".join(
            f"{kind}_temp_path {tmp_path}/temp;"
            for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        whole = f"daemon off; master_process off; pid {tmp_path}/pid; events {{}}"
        whole += f" http {{ access_log off; {folders} {site} }}"
        (tmp_path / "nginx.conf").write_text(whole, "utf-8")
        with subprocess.Popen([NGINX, "-e", "stderr", "-c", tmp_path / "nginx.conf"]) as nginx:
            try:
                eventually((tmp_path / "pid").exists)
                ana, luis = (arrive(url=url, ignore_https_errors=True) for _each in range(2))
                deal_short_rounds(server, 2, SHORT, [luis.entropy, ana.entropy])
                open_lobby(ana)
                expect(ana.page.get_by_label("Or send this link")).to_have_value(f"{url}/t/{ana.table}")
                expect(ana.page.get_by_text("Anybody on the internet")).to_be_visible()
                assert [(each["secure"], each["httpOnly"]) for each in ana.context.cookies()] == [
                    (True, True)
                ]
                join(luis, ana)
                ana.press("Start with 2 players")
                play_together(ana, luis)
            finally:
                nginx.terminate()
