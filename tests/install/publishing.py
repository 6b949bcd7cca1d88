"""What `make release` writes, held to Maven Central's and PyPI's rules. Nothing is uploaded."""

import hashlib
import re
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from packaging.metadata import Metadata
from trove_classifiers import classifiers

from harness.outside import outside
from torchbridge import __version__

pytestmark = pytest.mark.timeout(1800)
URL = "https://example.com/torchbridge"
PYPI_LIMIT = 100 * 2**20


@pytest.fixture(scope="module")
def keys():
    """A key for this test alone. The agent's socket needs a short path."""
    with tempfile.TemporaryDirectory(prefix="gpg") as home:
        new = ["--batch", "--passphrase", "", "--quick-generate-key", "test@example.com"]
        outside("gpg", *new, cwd=home, GNUPGHOME=home)
        yield home
        outside("gpgconf", "--kill", "gpg-agent", cwd=home, GNUPGHOME=home)


@pytest.fixture(scope="module")
def release(scratch, repository, installed, keys):
    copy = scratch / "release"
    outside("git", "clone", repository, copy, cwd=scratch)
    make = ["make", "release", f"BIN={Path(sys.executable).parent}", "INSTALLED="]
    settings = {"GNUPGHOME": keys, "MAVEN_OPTS": installed}
    bom = copy / "java-client/bom/pom.xml"

    def declare(**properties):
        for name, value in properties.items():
            bom.write_text(
                re.sub(f"(<torchbridge.{name}>)[^<]*", rf"\g<1>{value}", bom.read_text())
            )

    declare(repository=URL, license="")
    assert "Set torchbridge.license" in outside(*make, cwd=copy, succeeds=False, **settings).stdout
    declare(license="MIT")
    outside(*make, cwd=copy, **settings)
    return copy / "out/release"


@pytest.fixture(scope="module")
def bundle(release):
    shutil.unpack_archive(release / "central-bundle.zip", release / "unpacked")
    return release / "unpacked/io/torchbridge"


def read_pom(file):
    return ElementTree.fromstring(
        re.sub(r' xmlns(:xsi)?=".*?"| xsi:\w+=".*?"', "", file.read_text())
    )


def test_the_bom_names_every_jar_and_nothing_else(bundle):
    bom = read_pom(bundle / f"torchbridge-bom/{__version__}/torchbridge-bom-{__version__}.pom")
    managed = [name.text for name in bom.iterfind("dependencyManagement//artifactId")]
    assert sorted(managed) == sorted({jar.parents[1].name for jar in bundle.glob("*/*/*.jar")})
    assert len(managed) == 10


def test_each_pom_has_what_central_asks_for(bundle, installed, tmp_path):
    poms = list(bundle.glob("*/*/*.pom"))
    assert len(poms) == 12
    for pom in poms:
        own = read_pom(pom)
        assert own.findtext("name")
        assert own.findtext("description")
        shutil.copy(pom, tmp_path / "pom.xml")
        model = ["org.apache.maven.plugins:maven-help-plugin:3.5.1:effective-pom", "-Doutput=whole"]
        outside("mvn", "-B", "-q", "-N", installed, *model, cwd=tmp_path)
        whole = read_pom(tmp_path / "whole")
        assert whole.findtext("version") == __version__
        assert whole.findtext("url") == whole.findtext("scm/url") == URL
        assert whole.findtext("scm/connection") == f"scm:git:{URL}"
        assert whole.findtext("licenses/license/name") == "MIT"
        assert whole.findtext("developers/developer/name")
        for dependency in whole.iterfind("dependencies/dependency"):
            assert "SNAPSHOT" not in dependency.findtext("version")
            assert dependency.findtext("scope") != "system"


def test_each_jar_has_sources_and_docs(bundle):
    for folder in {jar.parent for jar in bundle.glob("*/*/*.jar")}:
        stem = f"{folder.parent.name}-{__version__}"
        for kind, endings in [
            ("", ".class"),
            ("-sources", (".java", ".scala", ".kt")),
            ("-javadoc", ".html"),
        ]:
            with zipfile.ZipFile(folder / f"{stem}{kind}.jar") as jar:
                ours = [name for name in jar.namelist() if name.startswith("io/torchbridge/")]
                assert any(name.endswith(endings) for name in ours), jar.filename


def test_each_file_has_a_signature_and_checksums(bundle, keys):
    files = [file for file in bundle.glob("*/*/*") if file.suffix in (".pom", ".jar")]
    assert len(files) == 12 + 3 * 10
    for file in files:
        outside("gpg", "--verify", f"{file}.asc", file, cwd=bundle, GNUPGHOME=keys)
        for digest in ("md5", "sha1"):
            expected = hashlib.new(digest, file.read_bytes()).hexdigest()
            assert Path(f"{file}.{digest}").read_text().strip() == expected
    assert list(bundle.rglob("maven-metadata*")) == []


def test_the_wheel_and_the_sources_are_fit_for_pypi(release):
    """`make release` has built the one from the other, and run twine's check."""
    (wheel,) = release.glob("pypi/*-py3-none-any.whl")
    (sources,) = release.glob("pypi/*.tar.gz")
    assert max(wheel.stat().st_size, sources.stat().st_size) < PYPI_LIMIT
    with zipfile.ZipFile(wheel) as contents:
        assert "torchbridge/torchbridge.jar" in contents.namelist()
        text = contents.read(f"torchbridge-{__version__}.dist-info/METADATA")
    metadata = Metadata.from_email(text, validate=True)
    assert metadata.version.local is None
    assert set(metadata.classifiers) <= classifiers
    assert [needed for needed in metadata.requires_dist if needed.url] == []
