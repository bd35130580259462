import gc
import json
import weakref

import pytest
from PIL import Image

import arcadekit as ak
from arcadekit.core.errors import UserError
from tests.support.pixels import BLACK, BLUE, GREEN, RED, WHITE, at, lit, wait

COLORS = [RED, GREEN, BLUE, WHITE]


def watch(view, ticks):
    """The frame in the middle of the picture, now and after each tick but the last."""
    seen = ""
    for _ in range(ticks):
        seen += "-0123"[[BLACK, *COLORS].index(at(view))]
        view.step()
    return seen


def images(view, actor, ticks):
    return "".join(wait(view, 1) and actor.image for _ in range(ticks))


def test_asking_again_lets_it_run_on_though_the_list_is_new(start):
    view = start()
    hero = view.game.spawn(ak.Actor(50, 50))
    view.update = lambda: view.animate(hero, list("abc"), 2)
    assert images(view, hero, 8) == "aabbccaa"
    view.update = lambda: view.animate(hero, list("xy"), 1)
    assert images(view, hero, 3) == "xyx"


def test_another_pace_goes_on_from_the_same_frame_and_none_stops_it(start):
    view = start()
    hero = view.animate(view.spawn(ak.Actor(50, 50)), list("abcd"), 2)
    assert images(view, hero, 4) == "aabb"
    view.animate(hero, list("abcd"), 1)
    assert images(view, hero, 3) == "cda"
    view.animate(hero, None)
    assert (images(view, hero, 3), hero.alive) == ("aaa", True)


def test_animated_actors_are_let_go_of(assets, start):
    gif(assets / "coin.gif")
    view = start()
    actors = [view.animate(view.spawn(ak.Actor(0, 0)), ["a", "b"]) for _ in range(300)]
    actors += [view.spawn(ak.Actor(0, 0, image="coin")) for _ in range(300)]
    view.step()
    for actor in actors:
        actor.kill()
    actors.append(view.animate(ak.Actor(0, 0), ["never", "spawned"]))
    held = [weakref.ref(actor) for actor in actors]
    del actors, actor
    view.step()
    gc.collect()
    assert not any(each() for each in held)


def gif(file, times=(50, 100, 30)):
    first, *others = (Image.new("RGB", (8, 8), color) for color in COLORS[:3])
    first.save(file, save_all=True, append_images=others, duration=list(times), lossless=True)


@pytest.mark.parametrize("file", ["coin.gif", "coin.webp", "coin.png", "coin.apng"])
def test_an_animated_file_plays_from_when_the_rules_set_it_and_keeps_its_name(assets, start, file):
    gif(assets / file)
    view = wait(start(), 7)
    coin = view.game.spawn(ak.Actor(50, 50, image="coin"))
    assert watch(wait(view, 1), 14) == "00011111122000"
    assert coin.image == "coin"
    view.animate(coin, None)
    assert watch(view, 8) == "11111111"


def test_a_gif_with_no_times_plays_as_in_a_browser_and_also_as_a_backdrop(assets, start):
    gif(assets / "sea.gif", (0, 0, 0))
    view = start()
    view.backdrop("sea")
    assert watch(view, 13) == "0000011111122"


def test_a_gif_can_be_played_once_at_any_pace(assets, start):
    gif(assets / "boom.gif")
    view = start(pixel=2)
    view.animate(view.spawn(ak.Actor(50, 50)), "boom", 2, loop=False)
    assert lit(view) == (42, 42, 58, 58)
    assert watch(wait(view, 1), 8) == "001122--"


def export(assets, tag=(), as_hash=True, sheet="hero.png", **frame_changes):
    """Four frames of 50 ms, as Aseprite writes them. Each is 4x6, trimmed from 16x16."""
    image, frames = Image.new("RGBA", (20, 6)), {}
    for index, color in enumerate(COLORS):
        image.paste(color, (5 * index, 0, 5 * index + 4, 6))
        frames[f"hero {index}.aseprite"] = {
            "frame": {"x": 5 * index, "y": 0, "w": 4, "h": 6},
            "rotated": False,
            "trimmed": True,
            "spriteSourceSize": {"x": 7, "y": 3, "w": 4, "h": 6},
            "sourceSize": {"w": 16, "h": 16},
            "duration": 50,
        } | frame_changes
    image.save(assets / sheet)
    tags = [{"name": "run", "from": 1, "to": 3, "direction": "forward"} | dict(tag)]
    meta = {"image": f"C:\\art\\{sheet}", "size": {"w": 20, "h": 6}, "frameTags": tags}
    listed = frames if as_hash else [{"filename": name} | each for name, each in frames.items()]
    text = json.dumps({"frames": listed, "meta": meta}, indent=1)
    (assets / "hero.json").write_text(text, encoding="utf-8-sig", newline="\r\n")


@pytest.mark.parametrize(
    ("name", "options", "seen"),
    [
        ("hero", {}, "0123012"),
        ("hero", {"as_hash": False, "sheet": "hero-sheet.png"}, "0123012"),
        ("hero:run", {}, "1231231"),
        ("hero:run", {"tag": {"direction": "reverse"}}, "3213213"),
        ("hero:run", {"tag": {"direction": "pingpong"}}, "1232123"),
        ("hero:run", {"tag": {"direction": "pingpong_reverse"}}, "3212321"),
        ("hero:run", {"tag": {"direction": "pingpong", "to": 1}}, "1111111"),
        ("hero:run", {"tag": {"repeat": "1"}}, "1233333"),
        ("hero:run", {"tag": {"repeat": "2", "direction": "pingpong"}}, "1232111"),
    ],
)
def test_aseprite_tags_play_as_in_aseprite(assets, start, name, options, seen):
    export(assets, **options)
    view = start()
    view.game.spawn(ak.Actor(50, 50, image=name))
    view.step()
    assert "".join(str(COLORS.index(at(view))) + (wait(view, 3) and "") for _ in seen) == seen


@pytest.mark.parametrize("animated", [False, True])
@pytest.mark.parametrize(
    ("look", "box"),
    [
        ({}, (48, 48, 56, 60)),
        ({"scale": (-1, 1)}, (44, 48, 52, 60)),
        ({"angle": 90}, (48, 44, 60, 52)),
    ],
)
def test_a_trimmed_frame_stays_where_it_was_drawn(assets, start, look, box, animated):
    export(assets)
    view = start(pixel=2)
    hero = view.spawn(ak.Actor(50, 50, image="hero:run", **look))
    if animated:
        view.animate(hero, "hero:run")
    assert lit(wait(view, 2)) == box


def test_a_games_own_json_and_frames_of_an_exported_sheet_are_as_ever(assets, start):
    export(assets)
    Image.new("RGB", (8, 8), BLUE).save(assets / "boss.png")
    (assets / "boss.json").write_text('{"health": 3, "frames": 4,}')
    view = start()
    actor = view.game.spawn(ak.Actor(50, 50, image="boss"))
    assert at(view) == BLUE
    actor.image = ak.frames("hero", 4)[1]
    assert watch(view, 5) == "11111"


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("hero:runn", {}, r"hero.json has no tag 'runn'. Did you mean 'run'"),
        ("hero:die", {}, r"It has 'run'"),
        ("heroo:run", {}, r"no image 'heroo'. Did you mean 'hero'"),
        ("heart:beat", {}, r"needs .*heart.json"),
        ("hero:run", {"tag": {"to": 4}}, r"'run' runs from frame 1 to 4, but the export has 3"),
        ("hero:run", {"tag": {"repeat": "999999999"}}, r"repeats 999999999 times"),
        ("hero", {"frame": {"x": 18, "y": 0, "w": 4, "h": 6}}, r"is not inside hero.png"),
        ("hero", {"duration": None}, r"hero.json is not as Aseprite exports it"),
    ],
)
def test_a_wrong_tag_or_export_is_named(assets, start, name, options, message):
    export(assets, **options)
    view = start()
    view.game.spawn(ak.Actor(50, 50, image=name))
    with pytest.raises(UserError, match=message):
        wait(view, 1).picture()


def test_a_sheet_that_was_saved_without_its_json_is_named(assets, start):
    export(assets)
    Image.new("RGB", (25, 6)).save(assets / "hero.png")
    view = start()
    with pytest.raises(UserError, match=r"hero.png is 25x6, but hero.json is for a sheet of 20x6"):
        view.animate(ak.Actor(0, 0), "hero:run")
    with pytest.raises(UserError, match=r"heart.png is a still image"):
        view.animate(ak.Actor(0, 0), "heart")


def test_an_animated_png_leaves_out_the_still_that_it_shows_to_old_viewers(assets, start):
    poster, *frames = (Image.new("RGB", (8, 8), color) for color in (WHITE, RED, GREEN))
    poster.save(
        assets / "coin.png", save_all=True, append_images=frames, default_image=True, duration=50
    )
    view = start()
    view.backdrop("coin")
    assert watch(view, 9) == "001110001"


def export_named(assets, names, tags):
    """The four frames of `export`, under other names. A tag is its name, `from` and `to`."""
    export(assets, as_hash=False)
    data = json.loads((assets / "hero.json").read_bytes())
    for frame, name in zip(data["frames"], names.split(", "), strict=True):
        frame["filename"] = name
    data["meta"]["frameTags"] = [{"name": n, "from": a, "to": b} for n, a, b in tags]
    (assets / "hero.json").write_text(json.dumps(data))


@pytest.mark.parametrize(
    ("names", "tags", "seen"),
    [
        # Split Tags leaves untagged frames out, and repeats those that two tags share.
        ("h #idle 0.ase, h #idle 1.ase, h #run 0.ase, h #run 1.ase", [("run", 1, 2)], "2323"),
        ("h #idle.ase, h #run 0.ase, h #run 1.ase, h #run 2.ase", [("run", 5, 7)], "1231"),
        ("h #run 0.ase, h #run 1.ase, h #run 2.ase, h #run 3.ase", [("run", 6, 9)], "0123"),
        # One layer, or a title that looks like one.
        ("h (2) 0.ase, h (2) 1.ase, h (2) 2.ase, h (2) 3.ase", [("run", 1, 2)], "1212"),
        # The artist's own Item Filename.
        ("idle_0, run_0, run_1, jump_0", [("idle", 0, 0), ("run", 1, 2)], "1212"),
        ("h_001.png, h_002.png, h_003.png, h_004.png", [("run", 2, 3)], "2323"),
    ],
)
def test_a_tag_finds_its_frames_however_they_are_named(assets, start, names, tags, seen):
    export_named(assets, names, tags)
    view = start()
    view.game.spawn(ak.Actor(50, 50, image="hero:run"))
    view.step()
    assert "".join(str(COLORS.index(at(view))) + (wait(view, 3) and "") for _ in seen) == seen


@pytest.mark.parametrize("image", ["hero", "hero:run"])
@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("h 0.ase, h 2.ase, h 3.ase, h 4.ase", "'h 0.ase' to 'h 2.ase'.*Ignore Empty unticked"),
        ("h 1.ase, h 2.ase, h 3.ase, h 4.ase", "starts at 'h 1.ase'.*Ignore Empty unticked"),
        ("0, 1, 3, 4", "Ignore Empty unticked"),
        ("h #run 0.ase, h #run 2.ase, h #b 0.ase, h #b 1.ase", "Ignore Empty unticked"),
        ("h (a) 0.ase, h (a) 1.ase, h (b) 0.ase, h (b) 1.ase", "Split Layers unticked"),
        ("h (a) 0.ase, h (a) 1.ase, h (b) 2.ase, h (b) 3.ase", "Split Layers unticked"),
        ("h (a).ase, h (b).ase, h (c).ase, h (d).ase", "Split Layers unticked"),
        ("0, 1, 0, 1", "Split Layers unticked"),
        ("cat 0.ase, cat 1.ase, dog 0.ase, dog 1.ase", "more than one sprite"),
        ("cat.ase, dog 0.ase, dog 1.ase, dog 2.ase", "more than one sprite"),
    ],
)
def test_an_export_that_would_play_the_wrong_frames_is_refused(
    assets, start, names, message, image
):
    export_named(assets, names, [("run", 0, 1)])
    with pytest.raises(UserError, match=f"hero.json.*{message}"):
        start().animate(ak.Actor(0, 0), image)


def test_two_sprites_with_names_of_the_artists_own_are_told_by_their_tags(assets, start):
    tags = [("sit", 0, 0), ("run", 1, 1), ("bark", 0, 1)]
    export_named(assets, "cat_sit:0, cat_run:0, dog_bark:0, dog_bark:1", tags)
    with pytest.raises(UserError, match="more than one sprite: 'run' and 'bark'"):
        start().animate(ak.Actor(0, 0), "hero:bark")


@pytest.mark.parametrize("image", ["hero:run", "run_0"])
def test_a_texturepacker_atlas_is_named_as_one(assets, start, image):
    Image.new("RGB", (8, 8)).save(assets / "hero.png")
    frames = {"run_0.png": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "spriteSourceSize": {}}}
    meta = {"app": "https://www.codeandweb.com/texturepacker", "image": "hero.png"}
    (assets / "hero.json").write_text(json.dumps({"frames": frames, "meta": meta}))
    with pytest.raises(UserError, match=r"hero.json.* a TexturePacker atlas"):
        start().animate(ak.Actor(0, 0), image)
