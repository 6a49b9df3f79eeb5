"""Finds Chromium, or installs one. `python -m tests.support.chromium` does so before the tests run."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.support.system import apt_install

LIGHTEST = "chromium-headless-shell"
"""The same engine without the window around it, which runs the tests in two thirds of the time."""
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
THRIFTY = [
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--disable-site-isolation-trials",
    "--js-flags=--no-opt --no-maglev",
]
"""Fewer processes, and no compiling of scripts that are gone a moment later."""


def find(playwright):
    if chosen := os.environ.get("SOBREMESA_CHROMIUM"):
        return chosen
    names = [LIGHTEST, "chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path]
    return next((path for path in map(shutil.which, names) if path), None)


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
    if apt_install(LIGHTEST, "fonts-noto-core"):
        return
    if subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"]).returncode:
        print("No Chromium could be installed. Name one in SOBREMESA_CHROMIUM to run the browser tests.")


if __name__ == "__main__":
    install()
