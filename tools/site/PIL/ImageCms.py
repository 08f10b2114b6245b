"""From a picture's own colour profile to sRGB."""

from typing import BinaryIO, NamedTuple

from . import _pdfium
from ._later import Later
from .Image import Image

_SPACES = {"L": b"GRAY", "RGB": b"RGB "}


class PyCMSError(Exception): ...


class _Transform(NamedTuple):
    profile: bytes

    def apply(self, picture: Image) -> Image:
        pixels = Later(_pdfium.in_srgb, picture.pixels, picture.width, len(picture.mode), self.profile)
        return Image("RGB", picture.size, pixels)


def createProfile(name: str) -> str:
    return name


def buildTransform(source: BinaryIO, target: str, inks: str, shown: str) -> _Transform:
    """PDFium itself passes over a profile that is damaged further on."""
    if (profile := source.read())[16:20] != _SPACES[inks]:
        raise PyCMSError
    return _Transform(profile)
