"""What the tests share to run commands, services and jobs. conftest.py has the fixtures."""
