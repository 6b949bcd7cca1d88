"""Runs each program that ProgramPropertiesTest sends, in plain PyTorch, and prints how it ends."""

import json
import sys
import threading

import torch


class Machine:
    def __init__(self):
        self.weight = torch.tensor([0.5, -1, 2], requires_grad=True)
        self.registers = [torch.tensor([i, 0.25, -1.5]) for i in range(3)]
        self.failures = 0

    def run_all(self, steps):
        for step in steps:
            self.run(*step)

    def run(self, op, a, b, body):
        a, b = self.registers[a], self.registers[b]
        match op:
            case "add":
                a.add_(b)
            case "mul":
                a.copy_(a.mul(b).tanh())
            case "sin":
                a.copy_(b.sin())
            case "roll":
                a.copy_(b.roll([1]))
            case "learn":
                self.weight.mul(a.mul(1)).sum().backward()
            case "read":
                a.add_(b.max().item())
            case "fail":
                a.add_(torch.ones(2))
            case "scope":
                self.run_all(body)
            case "noGrad":
                with torch.no_grad():
                    self.run_all(body)
            case "thread":
                thread = threading.Thread(target=self.run, args=("try", 0, 0, body))
                thread.start()
                thread.join()
            case "try":
                try:
                    self.run_all(body)
                except RuntimeError:
                    self.failures += 1
            case _:
                raise ValueError(f"there is no step {op}")


def bits(tensor):
    return str(tensor if tensor is None else tensor.view(torch.int32).tolist())


for line in sys.stdin:
    machine = Machine()
    machine.run(*json.loads(line))
    ending = [*machine.registers, machine.weight.grad]
    print("".join(map(bits, ending)) + str(machine.failures), flush=True)
