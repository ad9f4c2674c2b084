"""Against real schedulers and workers, started here on the loopback address."""

import json
import logging
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import closing

import pytest

from game.batch import Failed, cluster, play_each
from game.problems import BadCall
from game.sittings import open_save
from tests.game.batch import toys
from tests.game.commands import ROOT, warclock
from tests.scenarios.typed import SCENARIO, write

QUICK = "sim", "first-contact", "--players", "random,random", "--games", 2


class Dask:
    def __init__(self, folder):
        self.folder, self.processes = folder, []
        self.no_warclock = folder / "no-warclock"
        self.no_warclock.mkdir(parents=True)
        (self.no_warclock / "game.py").write_text("raise ModuleNotFoundError(\"No module named 'game'\")")

    def open(self, **settings):
        card = self.folder / "scheduler.json"
        self.scheduler = self.start("scheduler", self.no_warclock, "--port", 0, "--scheduler-file", card, **settings)
        self.until(lambda: card.exists() and card.read_text().rstrip().endswith("}"))
        self.address = json.loads(card.read_text())["address"]

    def hire(self, code, count=1):
        """Workers that find their Warclock in the folder `code`, once they have joined."""
        workers = [self.start("worker", code, self.address, "--no-nanny", "--nthreads", 2) for _ in range(count)]
        self.until(lambda: all("Registered to" in worker.log.read_text() for worker in workers))
        return workers

    def dismiss(self, worker):
        gone = self.scheduler.log.read_text().count("Remove worker")
        worker.kill()
        self.until(lambda: self.scheduler.log.read_text().count("Remove worker") > gone)

    def start(self, role, code, *arguments, **settings):
        # Even with no dashboard there is a health page, which would otherwise listen on every interface.
        private = "--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"
        command = [sys.executable, "-m", "dask", role, *private, *map(str, arguments)]
        env = os.environ | settings | {"PYTHONPATH": str(code), "DASK_TEMPORARY_DIRECTORY": str(self.folder)}
        log = self.folder / f"{len(self.processes)}.log"
        with log.open("wb") as out:
            process = subprocess.Popen(command, cwd=self.folder, env=env, stdout=out, stderr=out)
        process.log = log
        self.processes.append(process)
        return process

    def until(self, ready):
        for _ in range(3000):
            if ready():
                return
            time.sleep(0.02)
        pytest.fail("\n".join(process.log.read_text() for process in self.processes))

    def close(self):
        for process in self.processes:
            process.kill()
            process.wait()


@pytest.fixture
def dask(tmp_path):
    with closing(Dask(tmp_path / "cluster")) as dask:
        yield dask


@pytest.mark.slow
def test_a_cluster_plays_the_very_same_games_and_the_files_come_home(dask, tmp_path, monkeypatch, caplog):
    dask.open()
    dask.hire(ROOT, 2)
    monkeypatch.chdir(tmp_path)  # Not the workers' folder, so a relative path would mean another place to them.
    scenario = write(tmp_path, SCENARIO, "format = 1", "clock = 2")
    sim = "sim", scenario, "--players", "random,random", "--swap", "--games", 3, "--json"
    there = warclock(*sim, "--cluster", dask.address, "--save", "there", "--csv", "there.csv").json
    assert there == warclock(*sim, "--jobs", 1, "--save", "here", "--csv", "here.csv").json
    assert (len(there["games"]), there["failures"]) == (3, [])
    assert (tmp_path / "there.csv").read_bytes() == (tmp_path / "here.csv").read_bytes()
    for name in "game-1.json", "game-2.json", "game-3.json":
        assert open_save(tmp_path / "there" / name).game.events == open_save(tmp_path / "here" / name).game.events

    analyse = "analyse", write(tmp_path, "size = [18, 18]", name="yard.toml"), "--games", 1, "--json"
    there = warclock(*analyse, "--cluster", dask.address).json
    assert there == warclock(*analyse).json
    assert there["trials"]["played"] == 1

    monkeypatch.setattr(logging.getLogger("distributed"), "propagate", True)
    with closing(play_each(toys.square, range(10**9), cluster=dask.address)) as results:
        assert [next(results) for _ in range(50)] == [n * n for n in range(50)]
        dask.scheduler.kill()
        with pytest.raises(BadCall, match="the scheduler has stopped answering"):
            list(results)
    assert not caplog.text


@pytest.mark.slow
def test_a_cluster_that_cannot_play_says_why(dask, tmp_path, monkeypatch):
    dask.open()
    monkeypatch.setattr(cluster, "TO_HAVE_A_WORKER", 0)
    call = *QUICK, "--cluster", dask.address
    assert f"has no workers; start some with dask worker {dask.address}" in warclock(*call).complaint

    (bare,) = dask.hire(dask.no_warclock)
    assert "cannot load Warclock (ModuleNotFoundError" in warclock(*call).complaint
    dask.dismiss(bare)

    for package in "game", "geometry", "rules", "scenarios":
        shutil.copytree(ROOT / package, tmp_path / "other" / package)
    with (tmp_path / "other/rules/core/game.py").open("a") as file:
        file.write("HOUSE_RULE = True\n")
    dask.hire(tmp_path / "other")
    assert " has Warclock " in warclock(*call).complaint
    monkeypatch.setattr(cluster._Run, "check_workers", lambda _: None)
    assert "just joined cannot play (it has Warclock " in warclock(*call).complaint


@pytest.mark.slow
def test_a_game_that_kills_its_workers_is_the_only_one_to_fail(dask):
    dask.open(DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES="0")
    dask.hire(ROOT, 3)
    results = list(play_each(toys.fatal_at_one, range(12), cluster=dask.address))
    assert results == [0, Failed("every worker that played it died"), *range(2, 12)]


def test_a_scheduler_that_does_not_answer_is_given_up(monkeypatch):
    monkeypatch.setattr(cluster, "TO_CONNECT", 0.2)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{ours.getsockname()[1]}"
        assert f"{address}: no Dask scheduler answers" in warclock(*QUICK, "--cluster", address).complaint
        ours.listen()
        assert f"{address}: no Dask scheduler answers" in warclock(*QUICK, "--cluster", address).complaint


@pytest.mark.parametrize("address", ["", "nonsense://127.0.0.1", "127.0.0.1:port"])
def test_a_malformed_address_is_shown_a_good_one(address):
    assert "as in tcp://" in warclock(*QUICK, "--cluster", address).complaint


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert 'pip install ".[cluster]"' in warclock(*QUICK, "--cluster", "").complaint
