"""Operations as a Python function, and as a graph."""
