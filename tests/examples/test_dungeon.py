import pytest

import arcadekit as ak
from examples.dungeon.bot import Lamplighter
from examples.dungeon.foes import Queen
from examples.dungeon.hero import FULL_OIL
from examples.dungeon.keep import KEEP, ROOMS, TILE
from examples.dungeon.rules import Dungeon
from examples.dungeon.view import Keep
from tests.support.phone import Phone

A, B = ak.Pad(pressed=[ak.Button.A]), ak.Pad(pressed=[ak.Button.B])
NORTH = ak.Pad(y=1)


def hold(run, pad, ticks):
    for _ in range(ticks):
        run.step(pad)


def stand_below(run, mark, tiles=1.0):
    run.game.hero.place(mark.x, mark.y - tiles * TILE)
    hold(run, ak.Pad(), 2)


def read_on(run):
    while run.question:
        run.step(A)


def test_the_bot_wins_back_the_dawn_and_the_view_follows():
    run = ak.Run(Dungeon)
    bot, view = Lamplighter(run), Keep(run)
    while not run.over and run.tick < 12_000:
        view.step(bot.pad())
    assert run.finished and run.game.progress.saved is None


def test_a_locked_door_takes_its_key(playing):
    run, game = playing(Dungeon)
    stand_below(run, KEEP.first("L"))
    hold(run, NORTH, 40)
    assert game.room.name == "gate"
    game.hero.bag += ["moon key", "key"]
    game.hero.x += 20
    hold(run, ak.Pad(x=0.15, y=0.95), 60)
    assert (game.room.name, game.hero.bag) == ("hall", ["moon key"])


@pytest.mark.parametrize("name", ["cellar", "crypt", "roost", "library"])
def test_bars_shut_every_way_out_until_the_foes_are_gone_and_the_braziers_burn(playing, name):
    run, game = playing(Dungeon)
    stand_below(run, ROOMS[name], 2)
    assert KEEP.path(game.hero, ROOMS["gate"].box, game.bars) is None
    game.clear_foes()
    for brazier in game.braziers:
        assert game.bars
        stand_below(run, brazier)
    assert not game.bars and name in game.cleared


def test_the_lantern_burns_down_and_a_fire_refills_it(playing):
    run, game = playing(Dungeon)
    hold(run, ak.Pad(), 600)
    assert game.hero.oil <= FULL_OIL - 600
    stand_below(run, game.braziers[0])
    assert game.hero.oil == FULL_OIL


def test_a_potion_is_bought_from_the_rat_and_drunk_from_the_bag(playing):
    run, game = playing(Dungeon)
    game.hero.coins, game.hero.hearts = 9, 1
    stand_below(run, KEEP.first("R"))
    assert run.question.speaker == "Tuppence"
    read_on(run)
    assert (game.hero.bag, game.hero.coins) == (["potion"], 1)
    hold(run, ak.Pad(), 9)
    assert not run.question
    run.step(B)
    run.step(B)
    assert game.hero.hearts == 1 and not run.question
    run.step(B)
    run.step(A)
    assert (game.hero.bag, game.hero.hearts) == ([], 4)


def test_the_shrine_remembers_the_bag_and_the_broken_wall_for_the_next_run(playing):
    run, game = playing(Dungeon)
    crack = KEEP.first("%")
    game.cleared.append("crypt")
    stand_below(run, crack)
    run.step(A)
    hold(run, NORTH, 50)
    assert game.room.name == "vault"
    stand_below(run, ROOMS["vault"].marks("C")[0])
    read_on(run)
    stand_below(run, KEEP.first("S"))
    game.hero.coins = 50

    run, game = playing(Dungeon, progress=game.progress)
    assert (game.room.name, game.hero.hearts, game.hero.coins) == ("hall", 5, 0)
    assert not game.level.is_solid(crack.x, crack.y)
    stand_below(run, ROOMS["vault"].marks("C")[0])
    assert game.hero.bag == ["heart"]


def test_the_sword_reaches_the_queen_only_while_every_brazier_burns(playing):
    run, game = playing(Dungeon)
    stand_below(run, ROOMS["throne"], 4)
    read_on(run)

    def swing_at_her():
        for _ in range(150):
            game.hero.hearts = 4
            game.hero.place(game.queen.x, game.queen.y - 50)
            run.step(A)

    swing_at_her()
    assert game.queen.health == Queen.health
    game.hero.bag.append("flare")
    game.use("flare")
    swing_at_her()
    assert game.queen.health == Queen.health - Queen.HITS_A_ROUND


def test_it_is_played_by_touch_on_a_small_phone():
    phone = Phone([Dungeon], size=(375, 553)).start()
    game = phone.session.run.game
    phone.wait(90)
    while phone.session.run.question:
        phone.tap("go on").wait(20)
    phone.finger("down", phone.at("stick")).finger("move", phone.at("stick", 0.9, -0.1)).wait(110)
    assert game.room.name == "shop"
    phone.finger("up", phone.at("stick")).tap("A")
    assert game.hero.is_swinging
    assert "Your bag is empty" in phone.tap("B").wait(2).text
