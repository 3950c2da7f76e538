"""Cards that each have a 12-megapixel photo of their own, 53 mm wide."""

import random
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import deck
from timing import Findings, Target, best_of

FEW, MANY = 12, 120
SIZE = (4000, 3000)


def write_photos(folder: Path) -> None:
    """Patches, detail and grain, in JPEGs of about 2.7 MB. Each is shifted, so that no two are alike."""
    from PIL import Image, ImageChops

    chance = random.Random(1)

    def noise(mode: str, coarseness: int) -> Image.Image:
        width, height = SIZE[0] // coarseness, SIZE[1] // coarseness
        small = Image.frombytes(mode, (width, height), chance.randbytes(width * height * len(mode)))
        return small.resize(SIZE, Image.Resampling.BICUBIC).convert("RGB")

    scene = Image.blend(Image.blend(noise("RGB", 200), noise("L", 10), 0.25), noise("L", 1), 0.06)
    for number in range(MANY):
        ImageChops.offset(scene, 31 * number, 23 * number).save(folder / f"{number}.jpg", quality=88)


def run(folder: Path, rounds: int) -> Findings:
    # In a process of its own: on Linux, this one's peak memory would count as that of each job it starts.
    with ProcessPoolExecutor(1) as pool:
        pool.submit(write_photos, folder).result()
    cards = [card | {"art": "photo", "photo": f"{number}.jpg"} for number, card in enumerate(deck.cards(MANY))]
    deck.write_table(folder / "few.csv", cards[:FEW])
    deck.write_table(folder / "many.csv", cards)
    commands = {
        "printgen, 12 photos": deck.printgen_command(folder, "few.csv"),
        "typst, 12 photos": deck.typst_command(folder, "few.csv"),
        "printgen, 120 photos": deck.printgen_command(folder, "many.csv"),
    }
    best = best_of(rounds, commands, folder)
    ours = best["printgen, 12 photos"]
    return best, [
        Target("12 photos: times Typst", ours.seconds / best["typst, 12 photos"].seconds, "at most", 1.5),
        Target("12 photos: memory, MB", ours.memory, "at most", 200),
        Target("12 photos: file, MB", ours.size / 1e6, "at most", 4),
        Target("120 photos: memory, MB", best["printgen, 120 photos"].memory, "at most", 250),
    ]
