"""The same Python API under each host. test_hosted.py runs this in a process of its own."""

import atexit
import copy
import gc
import os
import signal
import sys
import threading
import time
import weakref
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import psutil
import pytest
import torch
from py4j.java_gateway import GatewayParameters, JavaGateway, launch_gateway
from py4j.protocol import Py4JError

import torchbridge
from harness.commands import compiled, eventually
from harness.pages import blocks, claimed_output
from torchbridge import JavaError, SetupError

CLASSES = os.environ["GUEST_CLASSES"]
QUICK = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"]
STARTS = {"py4j": torchbridge.start_gateway, "jpype": torchbridge.embed}
LANES = {"py4j": "socket", "jpype": "direct"}


def press_ctrl_c():
    os.kill(os.getpid(), signal.SIGINT)


def exactly(actual, expected):
    torch.testing.assert_close(actual, expected, rtol=0, atol=0)


@pytest.fixture(scope="class", params=STARTS)
def way(request):
    return request.param


@pytest.fixture(scope="class")
def jvm(way):
    with STARTS[way](CLASSES, QUICK) as jvm:
        yield jvm


@pytest.fixture
def guest(jvm):
    return jvm.load("Guest")


@pytest.fixture
def squarer(jvm):
    return jvm.load("Guest$Squarer")(jvm.torch)


class TestEitherHost:
    def test_torch_start_gives_this_process(self, way, guest):
        assert guest.whereAmI() == f"{LANES[way]} {os.getpid()}"

    def test_java_trains_a_python_model_in_place_to_pythons_own_weights(self, guest):
        model = torch.nn.Sequential(torch.nn.Linear(3, 8), torch.nn.Tanh(), torch.nn.Linear(8, 1))
        twin, x, y = copy.deepcopy(model), torch.randn(16, 3), torch.randn(16, 1)
        addresses = [weight.untyped_storage().data_ptr() for weight in model.parameters()]
        before = model[0].weight.clone()

        loss = guest.fit(model, x, y, 10)

        sgd = torch.optim.SGD(twin.parameters(), 0.1)
        for _ in range(10):
            expected = torch.nn.functional.mse_loss(twin(x), y)
            sgd.zero_grad()
            expected.backward()
            sgd.step()
        assert loss == expected.item()
        exactly(model.state_dict(), twin.state_dict())
        assert not torch.equal(model[0].weight, before)
        assert [weight.untyped_storage().data_ptr() for weight in model.parameters()] == addresses

    def test_autograd_and_the_grad_mode_reach_through_java(self, guest):
        x = torch.tensor(2.0, requires_grad=True)
        (guest.cube(x + 0) * 2).backward()
        assert x.grad == 24
        with torch.no_grad():
            assert not guest.cube(x).requires_grad
            assert not torch.is_grad_enabled()
        assert guest.cube(x).requires_grad

    def test_the_callers_profiler_sees_javas_ops(self, guest):
        with torch.profiler.profile() as profile:
            guest.cube(torch.ones(2))
        assert "aten::pow" in [event.name for event in profile.events()]

    def test_a_java_module_is_a_module_to_python(self, squarer):
        assert isinstance(squarer, torch.nn.Module)
        assert list(squarer.state_dict()) == ["linear.weight", "linear.bias"]
        model, x = torch.nn.Sequential(squarer, torch.nn.Linear(2, 1)), torch.randn(4, 3)
        plain = model[1](squarer.linear(x).square()).sum()
        expected = torch.autograd.grad(plain, squarer.linear.weight)[0]
        model(x).sum().backward()
        exactly(squarer.linear.weight.grad, expected)
        with torch.no_grad():
            assert not squarer(x).requires_grad
        with torch.autocast("cpu"):
            assert squarer(x).dtype == torch.bfloat16
        other = torch.randn(4, 3)
        exactly(torch.export.export(squarer, (x,)).module()(other), squarer(other))

    def test_a_java_module_goes_back_as_itself_and_inside_a_python_parent(
        self, jvm, guest, squarer
    ):
        assert guest.mottoOf(squarer) == jvm.java(squarer).motto() == "twice"
        assert guest.same(squarer) is squarer
        parent, x, y = torch.nn.Sequential(squarer), torch.ones(4, 3), torch.zeros(4, 2)
        first = guest.fit(parent, x, y, 1)
        assert squarer(x).square().mean() < first

    def test_a_java_hook_runs_in_pythons_backward(self, guest):
        x = torch.ones(1, requires_grad=True)
        guest.doubleGradients(x)
        (3 * x).backward()
        assert x.grad == 6

    def test_values_keep_their_identity_nesting_and_types(self, guest):
        x, model, thing = torch.ones(1), torch.nn.ReLU(), object()
        plain = [None, True, 2**40, -1.5, "é\n\\", b"\0\xff", 1j, torch.int8, Path("/a b")]
        back = guest.same({"b": (x, [model]), "a": thing, 3: plain})
        assert list(back) == ["b", "a", 3]
        assert back["b"][0] is x and back["b"][1][0] is model and back["a"] is thing
        for result in (back[3], [guest.same(item) for item in plain]):
            assert [(type(one), one) for one in result] == [(type(one), one) for one in plain]
        assert guest.classesOf([1, 1.0, x, [], {}, thing, np.int32(1), np.ones(1), None]) == [
            *["Long", "Double", "Tensor", "ArrayList", "LinkedHashMap", "Value", "Long", "Tensor"],
            None,
        ]

    def test_javas_own_types_come_back_as_pythons(self, guest):
        model = torch.nn.Linear(1, 1)
        floats, strings, snapshot, keyed, builder = guest.javaKinds(model)
        exactly(floats, torch.tensor([1.0, 2.0]))
        exactly(snapshot, dict(model.state_dict()))
        assert (
            snapshot._metadata == guest.same(model.state_dict())._metadata == {"": {"version": 1}}
        )
        assert (strings, keyed) == (["a"], {(1,): "c"})
        assert guest.same([builder])[0].append("!").toString() == str(builder) == "text!"
        with pytest.raises(JavaError, match="holds itself"):
            guest.holdingItself()

    def test_java_keeps_a_tensor_for_as_long_as_it_refers_to_it(self, jvm, guest):
        kept, dropped = torch.ones(2), torch.ones(2)
        holder, watched = guest(kept), weakref.ref(dropped)
        guest.cube(dropped).sum()
        del kept, dropped

        def collected():
            jvm.load("java.lang.System").gc()
            gc.collect()
            return watched() is None

        eventually(collected, 60)
        assert holder.kept().tolist() == [1, 1]

    def test_failures_name_their_cause_and_leave_the_bridge_usable(self, jvm, guest, squarer):
        x = torch.ones(2)
        with pytest.raises(JavaError, match="shape '\\[1234\\]' is invalid") as unseen:
            guest.failUnseen(x)
        assert unseen.value.code == "PYTHON"
        assert "Guest.failUnseen(Guest.java:" in unseen.value.__notes__[0]
        with pytest.raises(JavaError, match="unlucky") as thrown:
            squarer(torch.ones(13, 3))
        assert thrown.value.java_class == "java.lang.IllegalStateException"
        with pytest.raises(RuntimeError, match="cannot be multiplied"):
            squarer(torch.ones(1, 4))
        with pytest.raises(JavaError, match=r"no class a.Missing"):
            jvm.load("a.Missing")
        with pytest.raises(AttributeError, match="missing"):
            guest.missing()
        with pytest.raises(OverflowError, match="Java long"):
            guest.same(2**64)
        with pytest.raises(TypeError, match="cube"):
            guest.cube("text")
        assert guest.cube(x).tolist() == [1, 1]

    def test_python_that_java_calls_may_run_a_java_module_but_no_method(self, guest, squarer):
        x = torch.randn(1, 3)
        exactly(guest.callPython(lambda x: squarer(x), x), squarer(x))
        with pytest.raises(JavaError, match="cannot call a Java method"):
            guest.callPython(guest.cube, x)

    def test_threads_on_both_sides_share_the_session(self, guest, squarer):
        assert guest.onAnotherThread(torch.ones(3)) == 3
        latch, x = guest(torch.zeros(2)), torch.randn(2, 3)
        with ThreadPoolExecutor(4) as pool:
            waiting = pool.submit(latch.awaitRelease)
            cubes = pool.map(lambda i: guest.cube(torch.tensor(i)).item(), range(50))
            squares = pool.map(squarer, [x] * 50)
            assert list(cubes) == [i**3 for i in range(50)]
            exactly(list(squares), [squarer.linear(x).square()] * 50)
            latch.release()
            assert waiting.result(30) == 2

    def test_a_callers_modes_reach_its_own_call_and_no_other(self, guest):
        layer, x, latch = torch.nn.Linear(2, 2), torch.ones(1, 2), guest(torch.zeros(1))

        def evaluate():
            with torch.autocast("cpu"), torch.inference_mode():
                y = guest.run(layer, x)
                latch.awaitRelease()
                return y, layer(x)

        with ThreadPoolExecutor(1) as pool:
            evaluating = pool.submit(evaluate)
            eventually(latch.isAwaited, 30)
            plain = guest.run(layer, x)
            with torch.autocast("cpu", torch.float16):
                half = guest.run(layer, x)
            latch.release()
            for y in evaluating.result(30):
                assert y.dtype == torch.bfloat16 and y.is_inference()
        exactly(plain, layer(x))
        assert plain.requires_grad and half.requires_grad and half.dtype == torch.float16

    def test_a_programs_own_handler_decides_what_ctrl_c_means(self, guest, tmp_path):
        presses, counter = [], torch.zeros(1)

        def handler(number, frame):
            presses.append(number)
            if len(presses) > 1:
                raise SystemExit("stop")

        signal.signal(signal.SIGINT, handler)
        try:
            assert guest.callPython(lambda x: press_ctrl_c(), counter) is None
            with pytest.raises(SystemExit, match="stop"):
                guest.countForEver(counter, press_ctrl_c, tmp_path / "counter.pt")
            assert signal.getsignal(signal.SIGINT) is handler
        finally:
            signal.signal(signal.SIGINT, signal.default_int_handler)
        assert len(presses) == 2 and guest.cube(counter) == 0

    def test_a_call_through_the_librarys_own_proxy_is_served_too(self, guest):
        assert str(guest.java_object.whereAmI()).endswith(f" {os.getpid()}")

    def test_java_reads_a_data_loader_with_forked_workers(self, guest):
        loader = torch.utils.data.DataLoader(torch.arange(10), batch_size=2, num_workers=1)
        assert guest.sumOf(loader) == 45

    def test_a_forked_child_is_told_why_it_has_no_jvm(self, guest):
        child = os.fork()
        if child == 0:
            try:
                guest.cube(torch.ones(1))
            except JavaError as error:
                # JPype's own handler would wait for the JVM's threads, which a child lacks.
                atexit._run_exitfuncs()
                os._exit(7 if "forked process" in str(error) else 1)
            os._exit(1)
        assert os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == 7

    def test_ctrl_c_stops_at_the_next_command_and_finally_can_save(self, guest, tmp_path):
        counter = torch.zeros(1)

        def press_once_java_is_far_ahead():
            time.sleep(0.2)
            counter.fill_(5)
            press_ctrl_c()

        with pytest.raises(KeyboardInterrupt):
            guest.countForEver(counter, press_once_java_is_far_ahead, tmp_path / "counter.pt")
        assert counter == torch.load(tmp_path / "counter.pt") == 5
        assert guest.cube(counter) == 125
        assert signal.getsignal(signal.SIGINT) is signal.default_int_handler

    def test_ctrl_c_stops_training_at_any_moment(self, guest, squarer):
        x, y = torch.ones(4, 3), torch.zeros(4, 2)
        for attempt in range(10):
            model = squarer if attempt % 2 else torch.nn.Sequential(squarer)
            timer = threading.Timer(0.003 * attempt, press_ctrl_c)
            hook = squarer.linear.register_forward_hook(
                lambda *_, timer=timer: None if timer.ident else timer.start()
            )
            with hook, pytest.raises(KeyboardInterrupt):
                guest.fitForEver(model, x, y)
            assert guest.fit(model, x, y, 1) >= 0

    def test_ctrl_c_interrupts_java_that_sends_no_command(self, guest):
        started = torch.zeros(1)
        threading.Thread(target=lambda: (eventually(started.item), press_ctrl_c())).start()
        with pytest.raises(KeyboardInterrupt):
            guest.sleepForEver(started)
        assert guest.cube(started) == 1

    def test_a_second_ctrl_c_stops_a_long_command(self, guest):
        def stubborn(x):
            press_ctrl_c()
            press_ctrl_c()
            time.sleep(600)

        with pytest.raises(KeyboardInterrupt):
            guest.callPython(stubborn, torch.ones(1))
        assert guest.cube(torch.tensor(2)) == 8

    def test_a_backend_a_hook_and_a_future_in_java_work_and_calls_go_on(self, way, guest, squarer):
        model, x = torch.nn.Linear(2, 1), torch.tensor([[1.0, 2.0]])
        assert guest.backwardInJavasGroup(model, x, f"java{way}") == 3
        exactly(model.weight.grad, 2 * x)
        assert squarer(torch.ones(1, 3)).shape == (1, 2)

    def test_main_takes_text(self, jvm, capfd):
        jvm.main("Guest", "a b", 2)
        printed = []
        eventually(lambda: printed.append(capfd.readouterr().out) or "\n" in "".join(printed))
        assert "".join(printed) == "main got [a b, 2]\n"

    def test_starting_again_gives_the_same_jvm_and_another_way_is_refused(self, way, jvm):
        assert STARTS[way](CLASSES, QUICK) is jvm
        (other,) = set(STARTS) - {way}
        with pytest.raises(SetupError, match="close that Jvm first"):
            STARTS[other](CLASSES)
        with pytest.raises(SetupError, match={"jpype": "-Xmx77m", "py4j": "another way"}[way]):
            STARTS[way](CLASSES, ["-Xmx77m"])

    def test_closing_keeps_the_weights_and_leaves_nothing_behind(self, jvm, guest, squarer):
        jvm.close()
        jvm.close()
        assert squarer.linear(torch.ones(3)).shape == (2,)
        for use in (lambda: squarer(torch.ones(1, 3)), guest.whereAmI):
            with pytest.raises(JavaError, match="closed"):
                use()
        assert psutil.Process().children() == []
        assert [one for one in threading.enumerate() if "torchbridge" in one.name] == []


@pytest.mark.parametrize("page", ["jpype.md", "py4j.md"])
def test_the_manuals_example_prints_what_it_claims(page, capsys):
    example = blocks(page, "python")[0]
    exec(example.replace('"classes"', repr(CLASSES)), {})
    assert capsys.readouterr().out == claimed_output(example)


def test_an_embedded_jvm_takes_a_new_session_and_new_classes(tmp_path):
    (tmp_path / "Late.java").write_text(
        "public class Late { public static double two() {"
        " return io.torchbridge.Torch.start().ones(2).sum().item(); } }"
    )
    torchbridge.embed().close()
    with torchbridge.embed(compiled(tmp_path / "Late.java")) as jvm:
        assert jvm.load("Late").two() == 2


@pytest.fixture
def existing_gateway(request):
    class_path = os.pathsep.join(getattr(request, "param", [torchbridge.client_class_path()]))
    port, token, process = launch_gateway(
        classpath=f"{class_path}:{CLASSES}", javaopts=QUICK, enable_auth=True, return_proc=True
    )
    parameters = GatewayParameters(
        port=port, auth_token=token.decode(), enable_memory_management=False
    )
    yield JavaGateway(gateway_parameters=parameters)
    process.kill()
    process.wait()


def test_an_existing_gateway_needs_its_token_lends_its_objects_and_outlives_us(existing_gateway):
    wrong = GatewayParameters(port=existing_gateway.gateway_parameters.port, auth_token="guess")
    with pytest.raises(SetupError, match="refused its token"):
        torchbridge.attach(JavaGateway(gateway_parameters=wrong))
    theirs = existing_gateway.jvm.java.lang.StringBuilder("theirs")
    for _ in range(2):
        with torchbridge.attach(existing_gateway) as jvm:
            assert jvm.load("Guest").cube(torch.tensor(2)) == 8
            assert jvm.load("Guest").same([theirs])[0].toString() == "theirs"
    assert theirs.length() == 6


@pytest.mark.parametrize("existing_gateway", [[]], indirect=True)
def test_a_gateway_without_the_jar_is_told_where_it_is(existing_gateway):
    with pytest.raises(SetupError, match=r"no torchbridge on its class path.*client_class_path"):
        torchbridge.attach(existing_gateway)


def test_a_jar_of_another_version_is_refused(monkeypatch):
    monkeypatch.setattr(torchbridge, "__version__", "99.0")
    with pytest.raises(SetupError, match=r"JVM has torchbridge \S+, and this Python has 99.0"):
        torchbridge.embed()


def test_our_gateway_refuses_strangers_and_its_death_is_an_error():
    with torchbridge.start_gateway(CLASSES, QUICK) as jvm:
        (child,) = psutil.Process().children()
        (listening,) = [one for one in child.net_connections() if one.status == "LISTEN"]
        assert listening.laddr.ip.endswith("127.0.0.1")
        stranger = JavaGateway(gateway_parameters=GatewayParameters(port=listening.laddr.port))
        with pytest.raises(Py4JError, match=r"Authentication error|does not exist|communicating"):
            stranger.jvm.java.lang.System.currentTimeMillis()
        with pytest.raises(JavaError, match="JVM is gone, with the exit status -9"):
            jvm.load("Guest").callPython(lambda x: child.kill(), torch.ones(1))


def test_a_bad_start_names_what_to_fix(monkeypatch, tmp_path):
    with pytest.raises(SetupError, match=r"names .*absent.jar, which is not there"):
        torchbridge.start_gateway(tmp_path / "absent.jar")
    with pytest.raises(SetupError, match=r"started no gateway with the options .'-Xnonsense'"):
        torchbridge.start_gateway(jvm_options=["-Xnonsense"])
    with pytest.raises(TypeError, match=r"sparkContext\._gateway"):
        torchbridge.attach("localhost:25333")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin" / "java").touch(0o755)
    (tmp_path / "release").write_text('JAVA_VERSION="11.0.2"\n')
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    with pytest.raises(SetupError, match=r"has Java 11.0.2, which is too old: install a JDK 17"):
        torchbridge.start_gateway()
    monkeypatch.delenv("JAVA_HOME")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SetupError, match="java is not on the PATH"):
        torchbridge.start_gateway()
    for module in ("jpype", "py4j.java_gateway"):
        monkeypatch.setitem(sys.modules, module, None)
    for start, package in ((torchbridge.embed, "jpype1"), (torchbridge.start_gateway, "py4j")):
        with pytest.raises(SetupError, match=f"-m pip install {package}`"):
            start()
