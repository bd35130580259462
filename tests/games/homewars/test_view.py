import arcadekit as ak
from games.homewars.actors import Power
from games.homewars.bot import HomeWarsBot
from games.homewars.modes import Campaign
from games.homewars.rules import HomeWars
from games.homewars.sprites import BOSSES, BUGS, COMPUTERS, DOWN
from games.homewars.view import HomeWarsView

CRIMSON = (168, 32, 63)


def test_explosions_get_a_random_rotation_and_go_when_their_animation_ends(field):
    view = HomeWarsView(field.run)
    for x in (100, 200, 300):
        field.enemy(x)
        field.missile(x)
    view.step()
    fireballs = list(view.fireballs)
    assert len({fireball.angle for fireball in fireballs}) == 3
    assert view.fireballs.layer == ak.Layer.EXPLOSIONS
    shown = set()
    for _ in range(40):
        shown |= {fireball.image for fireball in view.fireballs}
        view.step()
    assert (shown, len(view.fireballs)) == (set(ak.frames("explosion", 8)), 0)


def test_the_scoreboard_shows_a_chip_for_each_cpu(field):
    def chips():
        picture = HomeWarsView(field.run).picture()
        slots = [picture.crop((x - 6, 12, x + 6, 24)) for x in range(424, 280, -28)]
        return slots.count(slots[0])

    assert chips() == 3
    field.give(Power.CPU)
    assert chips() == 4
    field.strike()
    assert chips() == 3


def test_each_face_has_its_own_animation_and_flashes_when_hit(field):
    view = HomeWarsView(field.run)
    enemies = [field.enemy(x=100 * face, face=face, hits=2) for face in BUGS]
    field.missile()
    view.step()
    assert [enemy.color for enemy in enemies] == ["flash", None, None, None]
    shown = {(e.face, e.image) for _ in range(24) if view.step() is not None for e in enemies}
    assert shown == {(face, frame) for face, frames in BUGS.items() for frame in frames}
    assert enemies[0].color is None


def test_only_the_computer_that_was_hit_shows_its_crash_screen(start):
    field = start(Campaign(players=2))
    view = HomeWarsView(field.run)
    one, two = field.game.players
    field.enemy_missile(two.x, two.y)
    view.step()
    assert two.image == COMPUTERS[1][DOWN]
    assert one.image in set(COMPUTERS[0]) - {COMPUTERS[0][DOWN]}


def test_a_view_attached_mid_fight_shows_the_boss_its_health_and_its_music(start):
    field = start(Campaign(first_level=3))
    director = field.game.director
    field.until(lambda: field.game.enemies.clear() if not director.boss else True)
    director.boss.hits = director.boss.health * 9 // 10
    view = HomeWarsView(field.run)
    for _ in range(50):
        view.step()
    picture = view.picture()
    bar = [picture.getpixel((x, 55)) for x in range(100, 380)]
    assert view.music == "boss_music"
    assert bar[0] == bar[251] == CRIMSON
    assert CRIMSON not in bar[252:]
    assert director.boss.image in BOSSES[3]


def test_a_view_plays_the_last_level_to_the_ending_and_changes_nothing():
    mode = Campaign(difficulty="easy", players=2, first_level=5, boss_health=(30,) * 5)
    view, plain = HomeWarsView(ak.Run(HomeWars, 0, mode)), ak.Run(HomeWars, 0, mode)
    bots = [HomeWarsBot(plain, seat) for seat in range(2)]
    while not plain.over:
        pads = [bot.pad() for bot in bots]
        view.step(*pads)
        plain.step(*pads)
    assert view.run.digest() == plain.digest()
    assert view.award()[1] == "Debugged"


def test_each_level_has_a_look_of_its_own():
    def commonest_colour(level):
        picture = HomeWarsView(ak.Run(HomeWars, 0, Campaign(first_level=level))).picture()
        return max(picture.getcolors(480 * 640))[1]

    assert len({commonest_colour(level) for level in range(1, 6)}) == 5
