"""Finding or installing Chromium, and opening phones in it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

PHONE = {"width": 390, "height": 664}
# Chromium trusts 127.0.0.1 as if it were HTTPS. Under this name it behaves as on home Wi-Fi.
PLAIN_HOST = "table.test"
TIME_ZONE = "Europe/Oslo"
# With a larger young generation in V8's heap, the phone's rules start in three quarters of the
# time.
ROOMY_HEAP = ("--min-semi-space-size=64", "--max-semi-space-size=64")
_NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome")


def launch(playwright, whole=False, extra=()):
    """Launches Chromium's headless shell, or the full browser if `whole` is set.

    The shell opens a phone in a third of the time, but can't install an app.
    """
    names = _NAMES if whole else ("chromium-headless-shell", *_NAMES)
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path and not Path(playwright.chromium.executable_path).exists():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
    only_loopback = f"MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    return playwright.chromium.launch(
        executable_path=path,
        args=[f"--host-resolver-rules={only_loopback}", "--no-proxy-server", *extra],
    )


def new_phone(browser, base_url, **options):
    usual = {"viewport": PHONE, "has_touch": True, "locale": "en-GB", "timezone_id": TIME_ZONE}
    context = browser.new_context(base_url=base_url, **usual | options)
    context.set_default_timeout(15_000)
    return context.new_page()
