"""fashion_folder.py DATA FOLDER: saves Fashion-MNIST's first images, in a folder for each class."""

import gzip
import sys
from pathlib import Path

from PIL import Image

CLASSES = "top trouser pullover dress coat sandal shirt sneaker bag boot"
COUNT, SIDE = 2000, 28


def main() -> None:
    data, folder = map(Path, sys.argv[1:])
    if not data.is_dir():
        sys.exit(f"There is no {data}: install Debian's dataset-fashion-mnist, or set IMAGES.")
    pixels = gzip.decompress((data / "train-images-idx3-ubyte.gz").read_bytes())[16:]
    labels = gzip.decompress((data / "train-labels-idx1-ubyte.gz").read_bytes())[8:]
    for index, label in enumerate(labels[:COUNT]):
        file = folder / CLASSES.split()[label] / f"{index}.png"
        file.parent.mkdir(parents=True, exist_ok=True)
        Image.frombytes("L", (SIDE, SIDE), pixels[index * SIDE**2 :][: SIDE**2]).save(file)


if __name__ == "__main__":
    main()
