"""The twin of Gpt.java at its large size."""

import functools

from works import transformer

make = functools.partial(transformer.make, size=transformer.Size(8192, 512, 768, 12, 12))
