"""Makes a tensor of an image file, as a viewer would show it."""

import io

import numpy as np
import torch
from PIL import ExifTags, Image
from torchvision import tv_tensors
from torchvision.transforms.v2 import functional

from torchbridge.wire.errors import bad_file

# Pillow reads more, and some of those by running other programs.
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "PPM", "AVIF")
# By EXIF's orientation.
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


def decode(data: bytes | memoryview, name: str) -> torch.Tensor:
    """With Pillow, as torchvision's own ImageFolder does."""
    try:
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            upright = _upright(image)
    except Image.UnidentifiedImageError:
        raise bad_file(f"{name} is no image in any of {', '.join(_FORMATS)}") from None
    except MemoryError:
        raise
    except Exception as error:
        raise bad_file(f"cannot decode {name}: {error}") from None
    decoded: torch.Tensor = tv_tensors.Image(functional.pil_to_tensor(upright).contiguous())
    return decoded


def _upright(image: Image.Image) -> Image.Image:
    """Pillow's exif_transpose writes all the tags anew, and fails on a faulty one."""
    image.load()
    try:
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation))
    except Exception:
        turn = None
    return _in_rgb(image) if turn is None else _in_rgb(image).transpose(turn)


def _in_rgb(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips deep greys to white, and shows what transparency hides."""
    if image.mode.startswith("I;16") or image.mode in ("I", "F"):
        levels = np.asarray(image)
        # Pillow gives a 16-bit PPM the mode of 32 bits.
        if image.mode in ("I", "F") and image.format != "PPM":
            raise ValueError("its 32-bit greys have no fixed range: save it with 8 or 16 bits")
        if 0 < levels.max() < 1 << 12:
            raise ValueError("it uses at most 12 of its 16 bits, and would be black: rescale it")
        image = Image.fromarray((levels >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert("RGB")
