"""Snake's atlas, logo and scoreboard."""

from PIL.Image import Image

from assets.snake import items, scenery, skins
from assets.toolkit.pixels import GOLD, Canvas, centre, logo, outline, save
from games.snake.atlas import COLUMNS, ROWS, TILE


def atlas() -> Image:
    sheet = Canvas(COLUMNS * TILE, ROWS * TILE)
    for module in (skins, scenery, items):
        for frame, tile in module.tiles():
            row, column = divmod(frame.cell, COLUMNS)
            sheet.paste(centre(tile, TILE, TILE), column * TILE, row * TILE)
    return sheet.image


def title() -> Image:
    """The name, over a snake that is after an apple."""
    word = logo("SNAKE", GOLD, size=(29, 28), weight=8, bounce=(2, 0, 2, 0, 2))
    canvas = Canvas(176, 56).paste(word, (176 - word.width) // 2, 0)
    canvas.paste(skins.slither(140), 2, 34)
    canvas.paste(skins.head(skins.DIAMOND, "gape"), 136, 35)
    return canvas.paste(items.apple(), 160, 37).image


def scoreboard() -> Image:
    """A bar with three sunken panels, clear of the menu button on the right."""
    bar = Canvas(480, 20, "dusk").rect(0, 0, 480, 1, "slate")
    bar.rect(0, 18, 480, 1, "night").rect(0, 19, 480, 1, "ink")
    for left, width in ((3, 108), (115, 230), (349, 108)):
        panel = Canvas(width - 2, 13).rect(0, 0, width - 2, 13, "night", 1).image
        bar.rect(left + 1, 16, width - 2, 2, "slate").paste(outline(panel), left, 2)
    return bar.image


def build() -> None:
    save(atlas(), "snake", "atlas")
    save(title(), "snake", "logo")
    save(scoreboard(), "snake", "scoreboard")
