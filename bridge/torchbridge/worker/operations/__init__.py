"""A command becomes an operation here, once. Nothing that runs it sees the command again."""
