"""Builds the Spring Boot example's jar, starts it and calls it."""

import json
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest
import torch
from torch.jit._serialization import load as load_script

from harness.commands import ROOT, eventually
from harness.outside import OUTSIDE, outside

pytestmark = pytest.mark.timeout(1800)
LINES = (ROOT / "examples/digits/digits.csv").read_text().splitlines()[:200]
IMAGES = [list(map(int, line.split(",")[:64])) for line in LINES]


class Service:
    def __init__(self, process, log):
        self.process, self.log = process, log

        def port():
            assert process.poll() is None, log.read_text()
            return re.search(r"started on port (\d+)", log.read_text())

        self._address = f"http://127.0.0.1:{eventually(port, 120)[1]}"

    def call(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(self._address + path, data, {"Content-Type": "application/json"})
        try:
            with build_opener(ProxyHandler({})).open(request, timeout=60) as response:
                return response.status, json.load(response)
        except HTTPError as error:
            with error:
                return error.code, json.load(error)

    def model(self):
        return self.call("/actuator/health")[1]["components"]["model"]["details"]

    def meter(self, name):
        return self.call(f"/actuator/metrics/torchbridge.predictor.{name}")[1]["measurements"][0]

    def answers_as(self, model):
        with ThreadPoolExecutor(8) as pool:
            replies = list(pool.map(lambda image: self.call("/digit", image), IMAGES))
        best = model(torch.tensor(IMAGES).float()).softmax(1).max(1)
        assert [status for status, _ in replies] == [200] * len(IMAGES)
        assert [guess["digit"] for _, guess in replies] == best.indices.tolist()
        probabilities = [guess["probability"] for _, guess in replies]
        assert probabilities == pytest.approx(best.values.tolist(), abs=1e-4)


@pytest.fixture
def file(tmp_path, repository):
    """The model that the digits example trains."""
    example = ["-m", "torchbridge", "run", "examples/digits/Digits.java", tmp_path / "out"]
    outside(sys.executable, *example, cwd=repository)
    return tmp_path / "out/digits.torchscript"


@pytest.fixture
def service(tmp_path, repository, installed, file):
    project = shutil.copytree(repository / "examples/spring-boot", tmp_path / "project")
    outside("mvn", "-B", "-q", installed, "package", cwd=project)
    command = ["java", "-jar", project / "target/digits-service.jar", "--server.port=0"]
    environment = {**OUTSIDE, "TORCHBRIDGE_PYTHON": sys.executable}
    log = tmp_path / "log"
    with (
        log.open("w") as output,
        subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=output) as process,
    ):
        try:
            yield Service(process, log)
        finally:
            process.kill()


def test_it_answers_reloads_survives_and_ends(service, file):
    model = load_script(file)
    service.answers_as(model)
    assert service.model() == {"readyWorkers": 2, "version": 1}
    assert service.meter("requests?tag=outcome:answered") == {"statistic": "COUNT", "value": 200}
    for body in ([1, 2], [17] * 64, {"pixels": 1}, [None] * 64):
        assert service.call("/digit", body)[0] == 400

    file.write_text("no model")
    eventually(lambda: "the old model serves on" in service.log.read_text())
    # A worker is the child of the process that forks them, under the service.
    jvm = psutil.Process(service.process.pid)
    (forker,) = [one for child in jvm.children() for one in child.children()]
    for worker in forker.children():
        worker.kill()
    eventually(lambda: service.meter("workers.lost")["value"] == 2)
    service.answers_as(model)

    with torch.no_grad():
        model.out.weight.copy_(model.out.weight.flip(0))
    model.save(file.with_suffix(".part"))
    file.with_suffix(".part").replace(file)
    eventually(lambda: service.model()["version"] == 2)
    service.answers_as(model)

    python = jvm.children(recursive=True)
    service.process.terminate()
    service.process.wait(60)
    eventually(lambda: not any(process.is_running() for process in python), 5)
