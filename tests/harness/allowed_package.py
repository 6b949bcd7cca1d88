"""What a service's operator might add with --allow, and some ways to misbehave."""

import ctypes
import os
import pickle
import time

import torch


class Doubler(torch.nn.Module):
    def forward(self, x):
        return 2 * x

    def describe(self):
        return "doubles"

    def replace_child(self, anything):
        vars(self)["child"] = anything

    def _hidden(self):
        return "hidden"


def a_function():
    return os.getcwd


def a_module():
    return os


def unpickle(data):
    return pickle.loads(data)


def say(text):
    print(text[:2], end="", flush=True)
    time.sleep(0.1)
    print(text[2:])


def nap(seconds):
    time.sleep(seconds)


def hang_holding_the_gil():
    ctypes.PyDLL(None).sleep(600)


def crash():
    os.abort()
