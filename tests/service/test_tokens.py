"""The files that hold a service's tokens."""

import stat

import pytest

from torchbridge.service.errors import ServiceError
from torchbridge.service.tokens import read_or_create


def test_a_token_file_is_made_private_and_then_kept(tmp_path):
    path = tmp_path / "new" / "token"
    token = read_or_create(path)
    assert len(token) >= 32
    assert read_or_create(path) == token
    assert stat.S_IMODE(path.stat().st_mode) == 0o600
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_token_file_may_come_from_any_editor(encoding, tmp_path):
    (tmp_path / "token").write_bytes(" secret \r\n\r\n".encode(encoding))
    assert read_or_create(tmp_path / "token") == "secret"


@pytest.mark.parametrize(("text", "message"), [("\n", "is empty"), ("a\nb", "one word")])
def test_a_token_file_without_a_token_is_refused(text, message, tmp_path):
    (tmp_path / "token").write_text(text)
    with pytest.raises(ServiceError, match=message):
        read_or_create(tmp_path / "token")


def test_other_users_lose_their_access_to_a_token_file(tmp_path):
    file = tmp_path / "token"
    file.write_text("secret\n")
    file.chmod(0o644)
    assert read_or_create(file) == "secret"
    assert stat.S_IMODE(file.stat().st_mode) == 0o640
