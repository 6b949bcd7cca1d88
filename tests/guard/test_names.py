"""What a shared service refuses to look up or call."""

from harness.wire_client import refusal
from torchbridge.wire import errors_pb2
from torchbridge.wire.values_pb2 import Value


def test_a_name_outside_the_table_is_refused_with_its_flag(service, lane):
    with service.session(lane) as session:
        for name in [
            "os.getcwd",
            "builtins.getattr",
            "torch.os.getcwd",
            "torch.hub.list",
            "torch.from_file",
            "torch.load",
            "torch.compile",
            "torch.nn.Linear.__init__",
            "torch.nn.functional.torch.os.getcwd",
            "torch.ops.aten.from_file",
            "torch.optim.lr_scheduler.LRScheduler.state_dict",
            "a_package_that_is_not_installed.thing",
        ]:
            message = refusal(session.call, name)
            assert name in message
            assert "--allow" in message
        unknown = errors_pb2.ERROR_CODE_UNKNOWN_NAME
        assert "did you mean 'matmul'" in refusal(session.call, "torch.matmull", code=unknown)
        assert session.works()


def test_neither_attributes_nor_methods_lead_out_of_the_table(service, lane):
    with service.session(lane) as session:
        tensor, layer = session.call("torch.ones", 2), session.call("torch.nn.Linear", 2, 3)
        optimizer = session.call("torch.optim.SGD", session.method(layer, "parameters"))
        for receiver, name in [
            (tensor, "__class__"),
            (tensor, "__reduce_ex__"),
            (tensor, "untyped_storage"),
            (tensor, "share_memory_"),
            (layer, "__dict__"),
            (layer, "_modules"),
            (layer, "apply"),
            (layer, "compile"),
            (optimizer, "defaults"),
            ("{0.__class__}", "format"),
            (1, "__class__"),
            (session.attribute(tensor, "add"), "__self__"),
        ]:
            assert "--allow" in refusal(session.attribute, receiver, name)
            assert "--allow" in refusal(session.method, receiver, name)
        assert "--allow" in refusal(
            session.hold, get_member={"module": layer.handle, "name": "__dict__"}
        )
        assert session.read(session.attribute(layer, "out_features")) == 3


def test_functions_of_the_table_cannot_be_made_to_reach_attributes(service):
    with service.session() as session:
        layer, tensor = session.call("torch.nn.Identity"), session.call("torch.ones", 2)
        weights = session.call("torch.nn.ParameterDict", {"w": tensor})
        optimizer = session.call("torch.optim.SGD", session.method(weights, "parameters"))
        schedule = session.call("torch.optim.lr_scheduler.StepLR", optimizer, 1)

        assert "KeyError" in refusal(
            session.item, weights, "__dict__", code=errors_pb2.ERROR_CODE_PYTHON
        )
        refusal(session.method, weights, "update", {"_keys": {"apply": None}})
        for own_name in ("__dict__", "_parameters", "apply"):
            refusal(session.method, weights, "update", {own_name: tensor})
        refusal(session.call, "torch.nn.ParameterDict", {"_keys": {"apply": None}})
        refusal(session.call, "torch.optim.lr_scheduler.LambdaLR", optimizer, [layer])
        refusal(session.method, schedule, "load_state_dict", {"__array_interface__": {}})
        assert session.read(session.item(weights, "w")) == [1, 1]


def test_a_members_path_is_checked_at_each_use(tuned):
    with tuned.session() as session:
        outer, inner = session.call("allowed_package.Doubler"), session.call("torch.nn.Identity")
        buffer = session.call("torch.ones", 1)
        session.run(register={"module": inner.handle, "name": "gi_frame", "buffer": buffer.handle})
        session.run(register={"module": outer.handle, "name": "child", "child": inner.handle})
        member = session.hold(get_member={"module": outer.handle, "name": "child.gi_frame"})
        session.method(outer, "replace_child", session.method(inner, "parameters"))
        refusal(session.read, member, code=errors_pb2.ERROR_CODE_WRONG_TYPE)


def test_allow_opens_what_a_package_defines_and_not_what_it_imports(tuned, lane):
    with tuned.session(lane) as session:
        module = session.call("allowed_package.Doubler")
        assert session.read(session.method(module, "describe")) == "doubles"
        session.method(session.call("torch.ones", 1), "numpy")

        refusal(session.call, "allowed_package.os.getcwd")
        refusal(session.call, "allowed_package.Doubler.apply")
        refusal(session.method, module, "_hidden")
        refusal(session.method, module, "apply", None)
        refusal(session.method, session.call("allowed_package.a_module"), "getcwd")
        function = session.call("allowed_package.a_function")
        refusal(session.method, function, "__call__")
        checkpoint = "torch.utils.checkpoint.checkpoint"
        refusal(session.call, checkpoint, function, use_reentrant=False)
        refusal(session.call, checkpoint, Value(tensor=function.handle), use_reentrant=False)
        refusal(session.call, "torch.tensor", session.hold(evaluate=function))
