"""Finds Chromium, or installs one. `python -m tests.support.chromium` does so before the tests run."""

import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support import system

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
CHEAP = [
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--js-flags=--no-opt --invocation-count-for-maglev=5000",
    "--force-gpu-mem-available-mb=0",
    "--audio-buffer-size=8192",
]
"""Flags for fewer processes, optimising of only the hottest scripts, and no pixels.

With no memory to draw in, Chromium lays out, hit-tests and prints a page as usual, but a screenshot is blank.
"""


def find(playwright):
    """The system's Chromium, or else Playwright's own, or None."""
    return system.find_chromium() or shutil.which(playwright.chromium.executable_path)


def launch(playwright, *arguments):
    return playwright.chromium.launch(
        executable_path=find(playwright), args=[*QUIET, "--disable-gpu", *arguments]
    )


def install():
    with sync_playwright() as playwright:
        if found := find(playwright):
            if not Path(found).exists():
                sys.exit(f"SOBREMESA_CHROMIUM names {found}, which does not exist.")
            return
    if system.apt_install(*system.CHROMIUM_PACKAGES):
        return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        print("No Chromium could be installed. Name one in SOBREMESA_CHROMIUM to run the browser tests.")


if __name__ == "__main__":
    install()
