"""Each of the client's functions is reported dropped once for each time that it was sent."""

from torchbridge.wire.commands_pb2 import Command
from torchbridge.worker import unread


def test_functions_are_found_at_any_depth_except_those_that_python_received():
    command = Command()
    arguments = command.call.arguments
    arguments.positional.add(function=1)
    arguments.positional.add().list.items.add(function=1)
    arguments.keywords.add(name="hooks").value.map.entries.add().value.function = 2
    assert unread.functions([command]) == [1, 1, 2]
    assert unread.functions([command], decoded=[1]) == [1, 2]
