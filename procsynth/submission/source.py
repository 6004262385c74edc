"""Where the notebook installs procsynth from."""

import re
import zipfile
from dataclasses import dataclass
from pathlib import Path

from ..errors import ProcsynthError

_URL = re.compile(r"(?P<git>git\+)?(?P<scheme>https?|file)://(?P<host>[^/\s]*)(?P<path>/[^\s?#]+)\S*")
_WHEEL_NAME = re.compile(r"procsynth-[\w.+!]+-py3-none-any\.whl")
_ARCHIVES = (".whl", ".zip", ".tar.gz")


@dataclass(frozen=True)
class Source:
    requirement: str  # as pip takes it
    wheel: Path | None = None  # a file that must travel with the notebook
    warning: str = ""


def read_source(text: str) -> Source:
    text = text.strip()
    if url := _URL.fullmatch(text):
        return _from_url(url)
    if not text.endswith(".whl"):
        raise ProcsynthError("--source must be a public https:// address of a git repository, or a wheel (.whl)")
    wheel = Path(text)
    if not zipfile.is_zipfile(wheel):
        raise ProcsynthError(f"{wheel} is not a wheel" if wheel.exists() else f"{wheel} does not exist")
    if not _WHEEL_NAME.fullmatch(wheel.name):
        raise ProcsynthError(f"{wheel} is not named as procsynth's wheel is: procsynth-VERSION-py3-none-any.whl")
    warning = f"{wheel.name} must be uploaded beside the notebook before each run; a public URL as --source need not be"
    return Source(f"./{wheel.name}", wheel, warning)


def _from_url(url: re.Match[str]) -> Source:
    if "@" in url["host"]:
        raise ProcsynthError("--source holds a user name or password, which the entry would publish")
    if re.search(r"^/[^/]+/[^/]+/(-/)?(tree|blob)/", url["path"]) and url["scheme"] != "file":
        raise ProcsynthError("--source is a page of a repository; give the address that git clones, then @BRANCH")
    requirement = url[0] if url["git"] or url["path"].endswith(_ARCHIVES) else f"git+{url[0]}"
    warning = "the notebook installs from this computer, so it will not run on Colab" if url["scheme"] == "file" else ""
    return Source(requirement, warning=warning)
