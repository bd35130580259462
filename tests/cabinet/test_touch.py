"""The cabinet under fingers."""

from functools import partial
from itertools import combinations

import pytest

import arcadekit as ak
from arcadekit import Button
from arcadekit.cabinet.screens.menu import Item, Message
from arcadekit.cabinet.screens.open_file import open_link
from arcadekit.core.errors import UserError
from tests.support.phone import Phone
from tests.support.toys import Mine, Pointing, Story, Tally

SCREENS = [
    ((360, 640), 1, (0, 0, 0, 0)),
    ((640, 360), 1, (0, 0, 0, 0)),
    ((360, 640), 2, (0, 0, 0, 24)),
    ((640, 360), 3, (30, 10, 30, 0)),
    ((412, 915), 2.625, (0, 24, 0, 40)),
    ((915, 412), 2.625, (40, 24, 0, 0)),
    ((820, 1180), 2, (0, 20, 0, 24)),
    ((1180, 820), 2, (0, 20, 0, 24)),
]
WAYS = Button.UP | Button.DOWN | Button.LEFT | Button.RIGHT


def game_with(controls, **more):
    return type("Toy", (Tally,), {"id": "toy", "title": "Toy", "controls": controls, **more})


class Everything(Tally):
    id = title = "Everything"
    controls = {WAYS: "Move", ak.Stick.AIM: "Aim", **{b: f"Do {b.name}" for b in ~WAYS}}
    how_to_play = "A long story. " * 60


class Quiz(ak.Game):
    id = title = "Quiz"
    intro_ticks = 1

    def setup(self):
        self.script(self.story())

    def story(self):
        yield 2
        yield self.say("Listen.")
        self.taken = yield self.ask("Which?", [f"Number {n}" for n in range(30)])

    def play(self, pad):
        pass


def overlap(a, b):
    across = min(a.left + a.width, b.left + b.width) - max(a.left, b.left)
    up = min(a.bottom + a.height, b.bottom + b.height) - max(a.bottom, b.bottom)
    return min(across, up) > 1


def check_targets(phone):
    for size, ratio, insets in SCREENS:
        phone.cabinet.ratio = ratio
        canvas = phone.turn(size, insets).cabinet.canvas()
        where = (phone.screen, size, ratio)
        assert canvas.spots and canvas.zoom == int(canvas.zoom), where
        for spot in canvas.spots:
            left, bottom, width, height = spot.area
            assert min(width, height) >= 44 * ratio - 0.01 or spot.is_clipped, where
            assert canvas.safe.holds(left + 1, bottom + 1), where
            assert canvas.safe.holds(left + width - 1, bottom + height - 1), where
        for a, b in combinations([spot for spot in canvas.spots if spot.name != "go on"], 2):
            assert not overlap(a.area, b.area), (*where, a.name, b.name)
        assert not {"Enter", "Esc", "F11", "Space", "keys"} & set(" ".join(canvas.texts).split())
    phone.cabinet.ratio = 2
    phone.turn((360, 640))
    return phone.screen


def test_every_target_on_every_screen_takes_a_finger():
    phone = Phone([Everything, "homewars", "snake", "flappy", Quiz, Mine, Tally])
    seen = {check_targets(phone)}

    def visit(*names):
        for name in names:
            phone.tap(name).wait(30)
            seen.add(check_targets(phone))

    visit("Everything", "How to play", "Back", "Settings", "Back", "New game", "pause", "Restart")
    visit("Cancel", "Quit")
    phone.touch(phone.at("Continue"))
    seen.add(check_targets(phone))
    phone.until("Pause").tap("Resume", "A", "B").until("Initials")
    seen.add(check_targets(phone))
    visit("Done", "Watch replay", "Back", "Share", "Done", "Title", "Scores", "Back", "All games")
    visit("HomeWars", "New game", "pause", "Quit", "All games")
    visit("Snake", "Mode ◀", "New game", "Start", "pause", "Quit", "All games")
    visit("Quiz", "New game", "go on", "pause", "Quit", "All games")
    open_link(phone.cabinet, phone.links[0])
    seen.add(check_targets(phone))
    phone.until("Challenge")
    seen.add(check_targets(phone))
    visit("Play against it", "B")
    phone.cabinet.screens.push(Message(phone.cabinet, "Long", "Words and words. " * 99))
    seen.add(check_targets(phone))
    phone.cabinet.input.plug("pad")
    visit("OK", "Done", "Back", "Settings", "Controls")
    assert seen == {
        *("Picker", "Title", "HowToPlay", "Options", "Controls", "ScoredRun", "Pause", "Message"),
        *("Resume", "Initials", "End", "Viewer", "Scores", "Join"),
        *("Checking", "Challenge", "Contest", "Outcome"),
    }


@pytest.mark.parametrize("size", [(480, 640), (960, 640), (500, 500)])
@pytest.mark.parametrize(
    ("controls", "names"),
    [
        ({Button.UP | Button.A: "Flap"}, ""),
        ({Button.LEFT | Button.RIGHT: "Run", Button.UP | Button.A: "Jump"}, "LEFT RIGHT A"),
        ({Button.LEFT: "Left", Button.RIGHT: "Right", Button.A: "Launch"}, "LEFT RIGHT A"),
        ({Button.UP | Button.DOWN: "Move"}, "UP DOWN"),
        ({Button.LEFT | Button.RIGHT: "Move", Button.DOWN: "Drop", Button.X: "Hold"}, "D-pad X"),
        (Everything.controls, "stick aim A B X Y L R"),
    ],
)
def test_the_controls_are_the_games_own_and_never_cover_it(controls, names, size):
    phone = Phone([game_with(controls, size=size)]).start()
    assert set(phone.targets) == {*names.split(), "pause"}
    check_targets(phone)
    for screen, ratio, insets in SCREENS:
        phone.cabinet.ratio = ratio
        canvas = phone.turn(screen, insets).cabinet.canvas()
        place = canvas.shots()[0].place
        assert not any(overlap(place, s.area) for s in canvas.spots if s.name != "pause")
        assert place.width >= canvas.safe.fit(size).width * (0.45 if names else 1)


def test_a_game_keeps_its_full_size_where_there_is_room_beside_it():
    phone = Phone([Tally])
    assert phone.start().cabinet.canvas().shots()[0].place[2:] == (720, 960)
    assert phone.turn((640, 360)).cabinet.canvas().shots()[0].place[2:] == (540, 720)


def test_four_fingers_steer_aim_and_press_at_once():
    phone = Phone([Everything]).start().wait(9)
    places = [phone.at("stick", 0.7, 0.7), phone.at("aim", -1), phone.at("A"), phone.at("X")]
    for finger, at in enumerate(places):
        phone.finger("down", at, finger)
    pad = phone.pad
    assert pad.held == Button.UP | Button.RIGHT | Button.A | Button.X
    assert (pad.x, pad.y, pad.aim) == (23 / 32, 23 / 32, (-1, 0))
    assert "Do X" in phone.text
    phone.finger("move", phone.at("stick", -0.25), 0).finger("cancel", (0, 0), 1)
    pad = phone.finger("up", places[2], 2).pad
    assert (pad.held, pad.aim) == (Button.X, (0, 0)) and -0.5 < pad.x < -0.2


def test_a_thumb_slides_round_the_d_pad():
    phone = Phone([game_with({Button.LEFT | Button.RIGHT: "Move", Button.DOWN: "Drop"})])
    phone.start().wait(9).finger("down", phone.at("D-pad", -0.7, 0.1))
    assert phone.pad.held == Button.LEFT
    assert phone.finger("move", phone.at("D-pad", -0.6, -0.6)).pad.held == Button.LEFT | Button.DOWN
    assert phone.finger("move", phone.at("D-pad", 1.5)).pad.pressed == (Button.RIGHT,)


def test_the_slider_steers_while_other_fingers_fire_and_bomb():
    phone = Phone(["homewars"]).start().wait(200)
    (player,) = phone.session.run.game.players
    bombs = player.bombs
    phone.finger("down", phone.at("slider", 0.9), 1).finger("down", phone.at("A"), 2)
    phone.finger("down", phone.at("B"), 3).wait(60)
    assert player.x > 400 and player.bombs == bombs - 1 and phone.session.run.game.missiles


def test_a_touch_on_a_game_that_uses_the_pointer_is_a_click():
    phone = Phone([Pointing]).start().wait(9)
    left, bottom, _, _ = phone.cabinet.canvas().shots()[0].place
    pad = phone.touch((left + 150, bottom + 300)).pad
    assert (pad.pointer, pad.pressed) == ((100, 200), (Button.A,))


def test_each_finger_is_a_press_in_a_game_of_one_button():
    phone = Phone([game_with({Button.A: "Hop"})]).start().wait(9)
    assert phone.finger("down", (9, 9), 1).pad.pressed == (Button.A,)
    assert phone.finger("down", (600, 600), 2).pad.pressed == (Button.A,)
    assert phone.finger("up", (9, 9), 1).pad.held == Button.A


def test_swipes_and_taps_turn_the_snake():
    phone = Phone(["snake"]).start().wait(90)
    assert phone.drag((600, 100), 0, 90).pad.pressed == (Button.UP,)
    assert phone.wait(20).touch((700, 700)).pad.pressed == (Button.RIGHT,)


@pytest.mark.parametrize("change", ["turn", "pause"])
def test_thumbs_that_lift_during_a_pause_hold_nothing_after_it(change):
    phone = Phone([Tally]).start().wait(9)
    phone.finger("down", phone.at("stick", 1), 1).finger("down", phone.at("A"), 2).wait()
    if change == "turn":
        phone.turn((640, 360)).wait()
    else:
        phone.tap("pause")
    phone.finger("up", (0, 0), 1).finger("up", (0, 0), 2).tap("Resume")
    assert phone.pad == ak.Pad()


def test_thumbs_keep_playing_when_a_browsers_bars_slide_away():
    phone = Phone([Tally]).start().wait(9)
    phone.finger("down", phone.at("stick", 0.8), 1).finger("down", phone.at("A"), 2).wait()
    phone.turn((360, 660)).cabinet.canvas()
    assert phone.pad.held == Button.RIGHT | Button.A


def test_a_thumb_that_drifts_off_fire_spends_no_bomb():
    phone = Phone(["homewars"]).start().wait(200)
    phone.finger("down", phone.at("A", -0.95)).finger("move", phone.at("B"))
    assert phone.pad.held == Button.A


def test_a_new_run_does_not_drive_to_the_last_runs_slider():
    phone = Phone(["homewars"]).start().wait(200)
    assert phone.touch(phone.at("slider", 0.9)).pad.pointer[0] > 400
    phone.tap("pause", "Restart", "Restart").wait(200)
    assert [player.x for player in phone.session.run.game.players] == [240]


def test_a_new_run_does_not_inherit_the_last_runs_stick():
    phone = Phone([Tally]).start().wait(9)
    phone.finger("down", phone.at("stick", 1), 1).tap("pause").finger("up", (0, 0), 1)
    assert phone.tap("Restart", "Restart").wait(9).pad == ak.Pad()


def test_thumbs_put_down_during_a_question_play_as_soon_as_it_closes():
    class Chat(Quiz):
        def story(self):
            yield 20
            yield self.say("Go!")

    phone = Phone([Chat]).start().wait(5)
    stick, button = phone.at("stick", 0.9), phone.at("A")
    phone.wait(60).finger("down", stick, 1).finger("down", button, 2)
    assert phone.pad == ak.Pad()
    pad = phone.tap("go on").pad
    assert (pad.x, pad.held) == (1, Button.RIGHT | Button.A)
    assert Button.A not in pad.pressed
    assert phone.finger("up", stick, 1).finger("up", button, 2).pad == ak.Pad()


def test_a_control_is_shown_only_in_the_modes_that_use_it():
    phone = Phone(["homewars"]).tap("HomeWars")
    assert "Bomb" in phone.tap("How to play").text
    assert "Bomb" not in phone.tap("Back", "Mode ▶", "How to play").text
    assert set(phone.tap("Back", "New game").targets) == {"slider", "A", "pause"}


def test_a_control_for_an_unknown_mode_is_refused():
    game = game_with({Button.A: ak.Control("Hop", modes=["palin"])})
    with pytest.raises(UserError, match=r"'Hop' is for the mode 'palin'.*Its modes: plain"):
        Phone([game])


def test_a_button_that_needs_no_touch_control_gets_none():
    controls = {WAYS: "Drive", ak.Stick.AIM: "Aim", Button.A: ak.Control("Fire", touch=False)}
    phone = Phone([game_with(controls)]).tap("Toy")
    assert "Fire" not in phone.tap("How to play").text
    assert set(phone.tap("Back", "New game").wait(9).targets) == {"stick", "aim", "pause"}
    assert phone.touch((360, 900)).pad == ak.Pad()


@pytest.mark.parametrize("screen", [(390, 293), (293, 390), (320, 320), (844, 340), (240, 160)])
@pytest.mark.parametrize("size", [(480, 640), (800, 600)])
def test_every_control_can_be_reached_in_a_small_frame(screen, size):
    phone = Phone([game_with(Everything.controls, size=size)]).start().wait(9)
    canvas = phone.turn(screen).cabinet.canvas()
    assert {spot.name for spot in canvas.spots} == {"stick", "aim", *"ABXYLR", "pause"}
    assert canvas.shots()[0].place.width >= 0.6 * canvas.safe.fit(size).width
    for a, b in combinations(canvas.spots, 2):
        assert not overlap(a.area, b.area), (a.name, b.name)
    for left, bottom, width, height in (spot.area for spot in canvas.spots):
        assert canvas.safe.holds(left + 1, bottom + 1)
        assert canvas.safe.holds(left + width - 1, bottom + height - 1)


@pytest.mark.parametrize("screen", [(320, 568), (375, 553), (844, 340)])
def test_a_row_can_be_tapped_whenever_its_text_is_in_sight(screen):
    phone, chosen = Phone([Mine], screen), []
    rows = [Item(f"Row {n}", partial(chosen.append, n)) for n in range(40)]
    phone.cabinet.screens.push(menu := Message(phone.cabinet, "Rows", "", *rows))
    height = phone.wait(30).targets["Row 0"].height
    while phone.targets["Row 0"].height > height / 2:
        menu.scroller.drag(1)
    phone.touch(phone.at("Row 0"))
    assert chosen == [0]


@pytest.mark.parametrize("screen", [(320, 568), (375, 553), (390, 844)])
def test_a_wide_games_score_is_repeated_in_large_letters_when_upright(screen):
    phone = Phone(["snake"], screen).start().wait(9)
    assert "SCORE 0 LENGTH 3 BEST 0" in phone.text
    assert "SCORE" not in phone.turn((844, 390)).text


def test_a_list_scrolls_by_dragging_and_chooses_on_release():
    phone = Phone([Mine], (640, 240)).tap(Mine.title, "Settings")
    assert "Reset progress" not in phone.targets
    at = phone.at("Music ▶")
    assert phone.finger("down", at).cabinet.settings.music_volume == 5
    assert phone.finger("up", at).cabinet.settings.music_volume == 6
    phone.finger("down", at).finger("cancel", at).drag(at, 0, 400)
    assert phone.cabinet.settings.music_volume == 6 and "Reset progress" in phone.targets


def test_a_list_follows_the_keys(player):
    player.open(Everything).choose("Settings").choose("Controls")
    for item in player.cabinet.screens.top.items():
        canvas = player.select(item.label).cabinet.canvas()
        area = next(spot.area for spot in canvas.spots if spot.name == item.label)
        assert area.height == 30 and area.bottom > 0 and area.bottom + 30 < 640


def test_a_long_question_is_dragged_answered_and_can_be_paused():
    phone = Phone([Quiz], (640, 360)).start().wait(40).tap("go on", "pause", "Resume", "Number 27")
    assert phone.wait(5).session.run.game.taken == 27


def test_a_mouse_can_pause_at_a_question(player):
    assert player.start(Story).wait(40).run.question
    assert player.click(900, 620).screen == "Pause"


def test_initials_are_typed_on_the_screen():
    phone = Phone([Tally]).start().wait(9).tap("A", "B").until("Initials")
    phone.tap("Z", "O", "X", "Letter 3", "E", "Done", "Title", "Scores")
    assert "ZOE" in phone.text


def test_rows_that_make_no_sense_are_left_out():
    phone = Phone([Tally])
    phone.cabinet.platform.can_go_fullscreen = False
    assert "Quit" not in phone.text and "Players" not in phone.tap("Tally").text
    assert "Stick" in phone.tap("How to play").text
    assert not {"Controls", "Fullscreen"} & set(phone.tap("Back", "Settings").text.split())
    phone.cabinet.input.plug("pad")
    assert "Controls" in phone.text


def test_back_pauses_and_leaves_menus_but_not_the_first_screen():
    phone, screens = Phone([Tally]).start().wait(9), []
    phone.cabinet.input.back()
    phone.tap("Quit", "Settings")
    for _ in range(4):
        screens.append((phone.screen, phone.cabinet.can_go_back))
        phone.cabinet.input.back()
    assert screens == [("Options", True), ("Title", True), ("Picker", False), ("Picker", False)]
    assert phone.cabinet.input.by_touch


def test_back_again_and_again_leaves_a_run_which_continue_then_offers():
    phone, screens = Phone([Tally]).start().wait(9), []
    while phone.cabinet.can_go_back and len(screens) < 9:
        phone.cabinet.input.back()
        screens.append(phone.wait().screen)
    assert screens == ["Pause", "Title", "Picker"]
    assert "Continue" in phone.tap("Tally").text


def test_the_viewer_seeks_where_the_finger_lifts():
    phone = Phone([Tally]).start().wait(600).tap("B").until("End").wait(30)
    phone.tap("Watch replay", "Pause").drag(phone.at("track", -0.9), 0, 0)
    phone.finger("down", phone.at("track", -0.9)).finger("up", phone.at("track"))
    assert phone.wait(5).session.run.tick == pytest.approx(303, abs=5)


def test_the_picker_plays_one_demo_at_a_time():
    phone = Phone([Tally, Pointing, Mine]).wait(9)
    demos = [card.demo for card in phone.cabinet.screens.top.cards]
    assert [bool(demo.session) for demo in demos] == [True, False, False]
    assert phone.wait(13 * 60).cabinet.screens.top.index == 1


def test_the_pause_button_keeps_off_a_game_that_fills_the_top():
    tall = game_with({WAYS: "Move", Button.A: "Turn", Button.X: "Drop"}, size=(480, 640))
    phone = Phone([tall]).start().wait(5)
    canvas = phone.cabinet.canvas()
    assert not overlap(phone.targets["pause"], phone.cabinet.screens.top.place(canvas))
    assert check_targets(phone) == "ScoredRun" and phone.tap("pause").screen == "Pause"
