import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.ghost import Ghost
from arcadekit.cabinet.session import Session
from arcadekit.cabinet.ui.overlay import hit_boxes
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.platforms.desktop import media, offscreen
from arcadekit.render.drawing import Rect
from arcadekit.view.seats import seats_of
from arcadekit.view.view import open_view, presenter_of
from tests.support.pixels import BLACK, BLUE, GREEN, RED, WHITE, at, lit, wait

COLORS = (RED, GREEN, BLUE, WHITE)
PLACES = ((200, 200), (800, 200), (200, 800), (800, 800))


class Chase(ak.Game):
    size = (100, 100)
    world_size = (1000, 1000)
    seats = 4
    intro_ticks = 0

    def setup(self):
        self.cars = [
            self.spawn(ak.Actor(x, y, 10, 10, image="flat", color=color))
            for (x, y), color in zip(PLACES, COLORS, strict=True)
        ]


class ChaseView(ak.View):
    background = BLACK
    hud = False

    def setup(self):
        self.panes = self.split(*self.game.cars)


def chase(local=None, people=None):
    run = ak.Run(Chase, people=people)
    return open_view(ChaseView, media, run, seats=seats_of(run, local))


def middles(view):
    return [at(view, int(pane.x), int(pane.y)) for pane in view.panes]


@pytest.mark.parametrize(
    ("count", "centres"),
    [
        (1, [(50, 50)]),
        (2, [(24, 50), (76, 50)]),
        (3, [(24, 76), (76, 76), (50, 24)]),
        (4, [(24, 76), (76, 76), (24, 24), (76, 24)]),
    ],
)
def test_each_pane_follows_its_actor(count, centres):
    view = chase()
    view.panes = view.split(*view.game.cars[:count])
    assert [(pane.x, pane.y) for pane in view.panes] == centres
    assert middles(view) == list(COLORS[:count])
    for car in view.game.cars:
        car.x += 100
    assert middles(view) == [BLACK] * count
    assert middles(wait(view, 40)) == list(COLORS[:count])


@pytest.mark.parametrize(
    ("seating", "seats"),
    [
        ({"people": 1}, [0]),
        ({"people": 2}, [0, 1]),
        ({"local": (2,)}, [2]),
        ({"local": ()}, [0, 1, 2, 3]),
    ],
)
def test_bots_and_players_elsewhere_get_no_pane_unless_nobody_plays_here(seating, seats):
    view = chase(**seating)
    assert [pane.seat for pane in view.panes] == seats
    assert middles(view) == [COLORS[seat] for seat in seats]
    assert (view.panes[0].w == 100) == (len(seats) == 1)


def test_the_world_stays_in_its_pane_and_the_hud_spans_them_all():
    view = chase(people=2)
    view.spawn(ak.Actor(200, 230, 400, 10, image="flat", color=BLUE), ak.Layer.EXPLOSIONS)
    view.spawn(ak.Actor(50, 10, 100, 10, image="flat", color=WHITE), ak.Layer.SCOREBOARD)
    assert [at(view, x, 80) for x in (0, 47, 52, 99)] == [BLUE, BLUE, BLACK, BLACK]
    assert [at(view, x, 10) for x in (0, 50, 99)] == [WHITE] * 3


def test_each_pane_shows_its_own_part_of_a_map_and_a_whole_backdrop():
    view = chase()
    level = ak.TileMap.parse("\n".join(["#" * 50] * 50), tile=20)
    scenery = view.spawn(level.scenery(), ak.Layer.ENEMIES)
    corners = [(x, y) for x in (3, 96) for y in (3, 96)]
    assert BLACK not in [at(view, *corner) for corner in corners]
    scenery.kill()
    view.backdrop("stars", parallax=0)
    picture = view.picture()
    assert picture.crop((0, 0, 48, 15)).tobytes() == picture.crop((52, 52, 100, 67)).tobytes()


def test_the_pointer_is_on_the_world_that_the_pane_under_it_shows():
    to_world = presenter_of(chase()).camera.to_world
    assert (to_world(24, 76), to_world(80, 20)) == ((200, 200), (804, 796))


def test_one_pane_can_shake_alone():
    view = chase(people=2)
    view.panes[1].shake(30)
    seen = [middles(wait(view, 1)) for _ in range(4)]
    assert {left for left, _ in seen} == {RED} and BLACK in {right for _, right in seen}
    view.shake(30)
    assert BLACK in {middles(wait(view, 1))[0] for _ in range(4)}


def test_splitting_again_on_every_tick_keeps_the_cameras_and_no_actors_undo_it():
    view = chase()
    assert view.split(*view.game.cars) == view.panes
    view.split()
    view.follow(view.game.cars[3])
    assert lit(wait(view, 90)) == (45, 45, 55, 55)
    with pytest.raises(TypeError, match="up to four actors"):
        view.split(view.game.cars)


def test_ghosts_and_hit_boxes_are_in_every_pane():
    entry = catalog.entry_for(Chase)
    replay = Setup.of(entry, people=4).begin()
    rival = Match(entry, Setup.of(entry, people=4).begin())
    rival.seat(*(ak.Bot(rival.run, seat) for seat in range(4)))
    for _ in range(9):
        rival.step()
    session = Session(Match(entry, replay), ghosts=[Ghost(entry, rival.replay)], media=media)
    whole = Rect(0, 0, 100, 100)
    boxes = offscreen.picture([hit_boxes(session, whole)], (100, 100))
    for car in session.run.game.cars:
        car.alpha = 0
    ghosts = offscreen.picture([session.shot(whole)], (100, 100))
    for x, y in ((24, 24), (76, 24), (24, 76), (76, 76)):
        assert boxes.getpixel((x - 5, y)) != BLACK == boxes.getpixel((x, y))
    assert [ghosts.getpixel((x, 24)) != BLACK for x in (24, 76, 10)] == [True, True, False]


@pytest.mark.parametrize("is_followed", [False, True])
def test_a_world_smaller_than_the_screen_is_centred(start, is_followed):
    view = start()
    view.game.world_size = (40, 60)
    world = view.game.spawn(ak.Actor(20, 30, 40, 60, image="flat", color=RED))
    view.follow(world if is_followed else None)
    assert lit(wait(view, 1)) == (30, 20, 70, 80)
    assert presenter_of(view).camera.to_world(30, 20) == (0, 0)


def test_a_view_that_places_its_camera_keeps_a_small_world_where_it_put_it(start):
    view = start()
    view.camera.place(40, 40)
    view.game.world_size = (40, 60)
    view.game.spawn(ak.Actor(20, 30, 40, 60, image="flat", color=RED))
    assert lit(wait(view, 1)) == (10, 10, 50, 70)


def test_a_minimap_shows_what_is_known_of_a_changing_map_and_its_dots(start):
    view = start()
    level = ak.TileMap.parse("##..\n#...\n....\n...#", tile=100).copy()
    dots, known = [((250, 150), RED)], [ak.Actor(100, 200, 200, 400)]
    minimap = ak.Minimap(
        lambda: dots or None, 50, 50, 80, 40, world=level, colors={"#": BLUE}, known=lambda: known
    )
    view.spawn(minimap, ak.Layer.SCOREBOARD)
    assert minimap.to_screen(250, 150) == (55, 45)
    assert (at(view, 55, 45), at(view, 49, 69), at(view, 35, 55)) == (RED, BLUE, BLUE)
    assert BLUE not in (at(view, 45, 55), at(view, 65, 35))
    known.append(ak.Actor(300, 200, 200, 400))
    assert at(view, 65, 35) == BLUE
    level.set_tile(150, 250, "#")
    assert at(view, 45, 55) == BLUE
    dots.clear()
    assert view.picture().getbbox() is None
