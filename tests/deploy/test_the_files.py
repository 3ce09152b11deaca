"""What can be shown without a container engine."""

import json
import os
import re
import shutil
import subprocess

from tests.support.caddy import DEPLOY, program
from tests.support.server import Server
from tests.support.site import environment_for

DOCKERFILE = (DEPLOY / "Dockerfile").read_text().replace("\\\n", "")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


def test_the_domain_is_the_only_setting_and_only_caddy_is_reachable():
    compose = [program("docker-compose"), "--env-file", os.devnull, "config", "--format", "json"]
    assert "Write DOMAIN=" in run(*compose, cwd=DEPLOY, env={}).stderr
    read = run(*compose, cwd=DEPLOY, env={"DOMAIN": "scores.example.org"})
    assert (read.returncode, read.stderr) == (0, "")
    services = json.loads(read.stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert services["scorepad"]["environment"]["SCOREPAD_PUBLIC_URL"].endswith(".example.org")


def test_the_dockerfile_passes_trivys_checks(tmp_path):
    shutil.copy(DEPLOY / "Dockerfile", tmp_path)
    offline = ["--skip-check-update", "--skip-version-check", "--disable-telemetry"]
    options = [*offline, "--cache-dir", tmp_path / "cache", "--format", "json"]
    [result] = json.loads(run(program("trivy"), "config", *options, tmp_path).stdout)["Results"]
    assert (result["MisconfSummary"]["Successes"] > 0, result.get("Misconfigurations")) == (
        True,
        None,
    )


def test_the_install_step_gives_a_server_that_passes_the_health_check(tmp_path):
    source, venv = tmp_path / "source", tmp_path / "venv"
    source.mkdir()
    for name in re.findall(r"^!(.+)", (DEPLOY / "Dockerfile.dockerignore").read_text(), re.M):
        copy = shutil.copytree if (DEPLOY.parent / name).is_dir() else shutil.copy
        copy(DEPLOY.parent / name, source / name)
    environment = environment_for(tmp_path, PUBLIC_URL="https://scores.example.org")
    environment["PYTHONPATH"] = ""
    [install] = re.findall(r"^RUN (.*pip install.*)", DOCKERFILE, re.M)
    installed = run(
        "sh", "-c", install.replace("/opt/scorepad", str(venv)), cwd=source, env=environment
    )
    assert installed.returncode == 0, installed.stderr
    shutil.rmtree(source)

    [health_check] = re.findall(r"^HEALTHCHECK .* CMD (.+)", DOCKERFILE, re.M)
    with Server(environment, program=[venv / "bin/scorepad"]) as server:
        ask = json.loads(health_check.replace("8000", str(server.port)))
        assert run(*ask).returncode == 0
        (tmp_path / "scorepad.sqlite3").unlink()
        assert run(*ask).returncode == 1
