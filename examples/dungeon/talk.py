"""What the folk of the keep say, and the menus of the bag and the shop. Each is a script."""

from collections.abc import Generator
from typing import Any, TypeAlias

import arcadekit as ak

from .hero import Hero
from .items import ITEMS

Talk: TypeAlias = Generator[ak.Question, Any, None]
SPEAKERS = ("Moss", "Tuppence", "Lady Ash", "Moth Queen")
PORTRAITS = dict(zip(SPEAKERS, ak.frames("faces", 4), strict=True))


def say(game: ak.Game, speaker: str, text: str) -> ak.Question:
    return game.say(text, speaker=speaker, portrait=PORTRAITS[speaker])


def welcome(game: ak.Game) -> Talk:
    yield say(game, "Moss", "A lamplighter, at last! The Moth Queen has eaten our dawn.")
    yield say(game, "Moss", "I left my key in the cellar, to the west. Mind the slimes.")


def mole(game: ak.Game, _: Hero) -> Talk:
    yield say(game, "Moss", "Bars lift when every foe is gone and every brazier burns.")
    yield say(game, "Moss", "Walk up to a brazier to light it. Any fire refills your lantern.")


def ghost(game: ak.Game, hero: Hero) -> Talk:
    if "moon key" not in hero.bag:
        yield say(game, "Lady Ash", "The moon key is in my library, beyond the bats.")
    yield say(game, "Lady Ash", "My heart lies behind the crypt's north wall. Strike the crack.")


def rat(game: ak.Game, hero: Hero) -> Talk:
    yield say(game, "Tuppence", "Hardly stolen at all, these. Have a look.")
    wares = {key: item for key, item in ITEMS.items() if item.price}
    while True:
        choice = yield game.ask(
            f"Your coins: {hero.coins}",
            [f"{item.name}: {item.price} coins" for item in wares.values()],
            pictures=[item.picture for item in wares.values()],
            cancel="Leave",
        )
        if choice is None:
            return
        key = list(wares)[choice]
        if hero.coins < wares[key].price:
            yield say(game, "Tuppence", "No coin, no trade. Try the pots.")
            return
        hero.coins -= wares[key].price
        hero.bag.append(key)
        game.emit(ak.Sound("coin"))


def threat(game: ak.Game) -> Talk:
    yield say(game, "Moth Queen", "One more little flame? I have swallowed the sun, child.")
    yield say(game, "Moth Queen", "No blade reaches me in the dark. Keep away from my braziers!")


def farewell(game: ak.Game) -> Talk:
    yield say(game, "Moss", "Is that... daylight? Horrible. Thank you, lamplighter!")


FOLK = {"M": mole, "R": rat, "G": ghost}
