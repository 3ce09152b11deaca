"""WebKit and Firefox under Selenium, on a screen of their own and able to reach only loopback."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver

# Neither browser's window can be narrower, and WebKit hangs if it is asked to resize.
SCREEN = "450x900x24"
_FILL_THE_SCREEN = """<openbox_config xmlns="http://openbox.org/3.4/rc"><applications>
<application class="*"><decor>no</decor><maximized>yes</maximized></application>
</applications></openbox_config>"""


def _program(name):
    path = shutil.which(name)
    assert path, f"--other-browsers needs {name}. docs/development.md says how to install it."
    return path


@contextmanager
def _running(*command, **options):
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def desktop(home):
    """Yields the environment for a browser, whose proxy is a local port that accepts nothing."""
    (home / "openbox.xml").write_text(_FILL_THE_SCREEN)
    screen = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", SCREEN]
    with socket.socket() as dead_end, _running(*screen, stdout=subprocess.PIPE) as xvfb:
        dead_end.bind(("127.0.0.1", 0))
        proxy = f"http://127.0.0.1:{dead_end.getsockname()[1]}"
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "LANG": "C.UTF-8",
            "DISPLAY": f":{int(xvfb.stdout.readline())}",
            "http_proxy": proxy,
            "https_proxy": proxy,
            "no_proxy": "127.0.0.1",
        }
        with _running(_program("openbox"), "--config-file", home / "openbox.xml", env=environment):
            yield environment


def webkit(environment):
    options = webdriver.WebKitGTKOptions()
    browsers = Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")
    options.binary_location = str(next(browsers, None) or _program("MiniBrowser"))
    only_loopback = f"--proxy={environment['http_proxy']}", "--ignore-host=127.0.0.1"
    for argument in ("--automation", *only_loopback):
        options.add_argument(argument)
    service = webdriver.WebKitGTKService(_program("WebKitWebDriver"), env=environment)
    return webdriver.WebKitGTK(options=options, service=service)


def firefox(environment):
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or _program("firefox")
    port = int(environment["http_proxy"].rpartition(":")[2])
    preferences = {
        "network.proxy.type": 1,
        "network.proxy.http": "127.0.0.1",
        "network.proxy.http_port": port,
        "network.proxy.ssl": "127.0.0.1",
        "network.proxy.ssl_port": port,
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.forceResolve": "127.0.0.1",
        "network.trr.mode": 5,
        # The oldest Firefox that Scorepad supports has neither.
        "dom.element.commandfor.enabled": False,
        "dom.element.popover.enabled": False,
    }
    for name, value in preferences.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(_program("geckodriver"), env=environment)
    return webdriver.Firefox(options=options, service=service)


BROWSERS = {"webkit": webkit, "firefox": firefox}
