import os
import shutil
import subprocess

ROOT_USER = hasattr(os, "geteuid") and os.geteuid() == 0


def apt_install(*packages):
    """False if this user cannot."""
    if not (ROOT_USER and shutil.which("apt-get")):
        return False
    quietly = {"check": True, "env": {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}}
    subprocess.run(["apt-get", "update", "-qq"], **quietly)
    subprocess.run(["apt-get", "install", "-y", "-qq", *packages], **quietly)
    return True
