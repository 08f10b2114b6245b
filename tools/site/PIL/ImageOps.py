"""Turning a picture upright, and cropping it to a shape."""

import struct

from .Image import Image, Resampling, Size

_ORIENTATION = 0x112


def exif_transpose(picture: Image) -> Image:
    width, height = picture.size
    right, bottom = width - 1, (height - 1) * width
    walks = {
        2: ((width, height), right, -1, width),
        3: ((width, height), bottom + right, -1, -width),
        4: ((width, height), bottom, 1, -width),
        5: ((height, width), 0, width, 1),
        6: ((height, width), bottom, -width, 1),
        7: ((height, width), bottom + right, -width, -1),
        8: ((height, width), right, width, -1),
    }
    walk = walks.get(_orientation(picture.info["exif"]))
    return picture.walked(*walk) if walk else picture


def _orientation(exif: bytes) -> int:
    order = "<" if exif.startswith(b"II") else ">"
    try:
        (start,) = struct.unpack_from(order + "I", exif, 4)
        (count,) = struct.unpack_from(order + "H", exif, start)
        tags = (struct.unpack_from(order + "H6xH", exif, start + 2 + 12 * at) for at in range(count))
        return next((value for tag, value in tags if tag == _ORIENTATION), 1)
    except struct.error:
        return 1


def fit(picture: Image, size: Size) -> Image:
    scale = min(picture.width / size[0], picture.height / size[1])
    left, top = (max(0, whole - part * scale) / 2 for whole, part in zip(picture.size, size))
    return picture.resize(size, Resampling.BICUBIC, (left, top, picture.width - left, picture.height - top))
