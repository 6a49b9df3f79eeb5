"""Installs the system's programs that the slow tests need: `python -m tests.support.system`.

It uses only the standard library, so that it can run while the virtual environment is being made.
"""

import os
import shutil
import subprocess
from pathlib import Path

ROOT_USER = hasattr(os, "geteuid") and os.geteuid() == 0


def apt_install(*packages):
    """Installs Debian packages, and returns False if this user cannot."""
    if not (ROOT_USER and shutil.which("apt-get")):
        return False
    quietly = {"check": True, "env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}}
    subprocess.run(["apt-get", "update", "-qq"], **quietly)
    subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages], **quietly)
    return True


def find(program):
    """The path of a program, which may be in a folder that Debian leaves off the PATH, or None."""
    folders = [*os.get_exec_path(), "/usr/sbin", *sorted(Path("/usr/lib/postgresql").glob("*/bin"))]
    return shutil.which(program, path=os.pathsep.join(map(str, folders)))


PACKAGES = {
    "git": "git",
    "initdb": "postgresql",
    "nginx": "nginx-light",
    "openssl": "openssl",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xauth": "xauth",
    "xvfb-run": "xvfb",
}

if __name__ == "__main__":
    missing = [package for program, package in PACKAGES.items() if not find(program)]
    if missing and not apt_install(*missing):
        print(f"Some slow tests will be skipped. On Debian they need: {' '.join(missing)}")
