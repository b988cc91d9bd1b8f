"""The commands, settings and health checks of docker-compose.yml, run as local processes."""

import re
import secrets
import shlex
import subprocess
import sys
from pathlib import Path

import httpx
import psycopg
import yaml

from tests.support.partner import Partner
from tests.support.processes import free_port
from tests.support.site import Site

ROOT = Path(__file__).parents[2]
COMPOSE = (ROOT / "docker-compose.yml").read_text()
PUBLIC_HOST = "words.example.org"


def local_services(postgres, redis, port):
    """The services, with their variables filled in and each address moved to loopback."""
    given = {"WORDSITE_URL": f"https://{PUBLIC_HOST}"}
    given |= dict.fromkeys(["POSTGRES_PASSWORD", "WORDSITE_SECRET_KEY"], f"x{secrets.token_hex(32)}")
    text = re.sub(r"\$\{(\w+):[?-]([^}]*)\}", lambda match: given.get(match[1], match[2]), COMPOSE)
    moves = {
        "$$": "$",
        "0.0.0.0": "127.0.0.1",
        "database:5432": f"127.0.0.1:{postgres.port}",
        "redis:6379": f"127.0.0.1:{redis.port}",
        "8000": str(port),
    }
    text = re.sub("|".join(map(re.escape, moves)), lambda match: moves[match[0]], text)
    return yaml.safe_load(text)["services"]


def is_healthy(site, service):
    kind, *command = service["healthcheck"]["test"]
    command = ["sh", "-c", *command] if kind == "CMD-SHELL" else [sys.executable, *command[1:]]
    environment = site.environment | {"no_proxy": "127.0.0.1"}
    return subprocess.run(command, env=environment, capture_output=True).returncode == 0


def run_documented(program, postgres, **streams):
    """Run the command that the manual gives for the database container."""
    [line] = re.findall(rf"exec -T database {program} (.*) [<>]", (ROOT / "docs/deployment.md").read_text())
    address = ["--host", "127.0.0.1", "--port", str(postgres.port)]
    subprocess.run([postgres.bin / program, *address, *shlex.split(line)], check=True, **streams)


def test_no_secret_has_a_default_and_only_loopback_is_published():
    assert set(re.findall(r"\$\{\w*(?:PASSWORD|SECRET)\w*(..)", COMPOSE)) == {":?"}
    services = yaml.safe_load(COMPOSE)["services"].values()
    [published] = [port for service in services for port in service.get("ports", [])]
    assert ":-127.0.0.1:" in published


def test_the_services_solve_behind_https_and_survive_a_backup_and_restore(postgres_server, redis_server, tmp_path):
    with psycopg.connect(postgres_server.url, autocommit=True) as connection:  # as the image does
        connection.execute("CREATE USER wordsite SUPERUSER")
        connection.execute("CREATE DATABASE wordsite OWNER wordsite")
    port = free_port()
    services = local_services(postgres_server, redis_server, port)
    ours = [services[name] for name in ("migrate", "web", "worker")]
    migrate_command, *commands = [service["command"][1:] for service in ours]
    assert all(service["environment"] == ours[0]["environment"] for service in ours)

    with Site(**ours[0]["environment"]) as site:
        assert site.run(*migrate_command).returncode == 0
        assert not any(is_healthy(site, service) for service in ours[1:])
        web, worker = (site.start(*command) for command in commands)
        web.wait_until(lambda: is_healthy(site, services["web"]), "the web service was healthy")
        worker.wait_until(lambda: is_healthy(site, services["worker"]), "the worker was healthy")
        assert "Setting up the database" not in web.log

        web.url = f"http://127.0.0.1:{port}"
        assert httpx.get(web.url, trust_env=False, timeout=60).headers["Location"] == f"https://{PUBLIC_HOST}/"
        partner = Partner(site, web)
        partner.http.headers.update({"Host": PUBLIC_HOST, "X-Forwarded-Proto": "https"})
        assert "Secure" in partner.http.get(f"{web.url}/").headers["Set-Cookie"]
        solved = partner.outcome(partner.submit("cat"))
        assert solved["status"] == "solved"

        with (tmp_path / "dump").open("wb") as dump:
            run_documented("pg_dump", postgres_server, stdout=dump)
        assert partner.http.delete(f"puzzles/{solved['id']}/").status_code == 204
        web.kill()
        worker.kill()
        with (tmp_path / "dump").open("rb") as dump:
            run_documented("pg_restore", postgres_server, stdin=dump)
        site.serve(port=port)
        assert partner.get(solved["id"]) == solved
