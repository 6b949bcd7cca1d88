"""The kinds of command, in a folder for each capability."""
