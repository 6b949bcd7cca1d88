"""A package index on loopback, with tiny wheels. It is a proxy too, which forwards nothing."""

import functools
import io
import os
import ssl
import subprocess
import threading
import zipfile
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import metadata
from urllib.parse import unquote, urlsplit


def wheel(name, version, program=None):
    """Its file's name and bytes. The module says its version."""
    contents = io.BytesIO()
    about = f"{name}-{version}.dist-info"
    with zipfile.ZipFile(contents, "w") as files:
        files.writestr(f"{name}/__init__.py", f"print({version!r})")
        files.writestr(
            f"{about}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
        )
        files.writestr(f"{about}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        if program:
            files.write(program, f"{name}-{version}.data/scripts/{program.name}")
        files.writestr(f"{about}/RECORD", "".join(f"{one},,\n" for one in files.namelist()))
    return f"{name}-{version}-py3-none-any.whl", contents.getvalue()


@functools.cache
def uv_wheel():
    """The real one, from this environment."""
    (program,) = [one for one in metadata.files("uv") if one.stem == "uv" and ".." in one.parts]
    return wheel("uv", metadata.version("uv"), program.locate().resolve())


def forget_the_machines_settings(monkeypatch):
    for name in list(os.environ):
        if name.startswith(("PIP_", "UV_", "SSL_")) or name.upper().endswith(("_PROXY", "_BUNDLE")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)


class Index(ThreadingHTTPServer):
    """`shelves` has the wheels under each first part of a path. A tunnel to any host ends here."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.shelves = {}
        self.tunnels = []
        self.tunnels_are_silent = False
        self.ended = threading.Event()
        self._folder = folder
        self._signing = threading.Lock()
        self.authority = folder / "authority.pem"
        self._openssl("authority", "-addext", "keyUsage=critical,keyCertSign")

    def tls_for(self, host):
        with self._signing:
            self._openssl(
                host,
                *["-CA", self.authority, "-CAkey", self._folder / "authority.key"],
                *["-addext", f"subjectAltName=DNS:{host}", "-addext", "basicConstraints=CA:FALSE"],
            )
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(self._folder / f"{host}.pem", self._folder / f"{host}.key")
        return context

    def _openssl(self, name, *options):
        key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes"]
        files = ["-keyout", f"{name}.key", "-out", f"{name}.pem", "-subj", f"/CN={name}"]
        command = ["openssl", "req", "-x509", *key, *files, *options]
        subprocess.run(command, cwd=self._folder, check=True, capture_output=True, timeout=30)


class _Handler(BaseHTTPRequestHandler):
    timeout = 60

    def do_CONNECT(self):
        host = self.path.partition(":")[0]
        self.server.tunnels.append(host)
        if self.server.tunnels_are_silent:
            self.server.ended.wait(self.timeout)
            return
        self.send_response(200)
        self.end_headers()
        context = self.server.tls_for(host)
        with suppress(OSError), context.wrap_socket(self.connection, server_side=True) as inner:
            _Handler(inner, self.client_address, self.server)

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def do_HEAD(self):
        parts = unquote(urlsplit(self.path).path).strip("/").split("/")
        wheels = dict(self.server.shelves.get(parts[0], []))
        links = [f'<a href="{one}">{one}</a>' for one in wheels if one.startswith(f"{parts[-1]}-")]
        body = wheels.get(parts[-1]) or "".join(links).encode()
        self.send_response(200 if body else 404)
        self.send_header("Content-Type", "text/html" if links else "application/octet-stream")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def log_message(self, *_):
        pass


@contextmanager
def running_index(folder):
    with Index(folder) as index:
        threading.Thread(target=index.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield index
        finally:
            index.ended.set()
            index.shutdown()
