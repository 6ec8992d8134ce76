"""Lesson 13: look-ups against plain sums, the cascade, the drag, the reader's photograph, and the text."""

import gc
import weakref
from io import BytesIO

import numpy as np
import pytest
from PIL import ExifTags, Image

from adaboost_lesson import boost
from adaboost_lesson.lessons import faces as lesson
from adaboost_lesson.lessons.faces.cascade import detections
from adaboost_lesson.lessons.faces.features import PATTERNS, Feature
from adaboost_lesson.lessons.faces.photograph import read_photograph
from adaboost_lesson.lessons.faces.windows import LEAST_CONTRAST, SIDE
from adaboost_lesson.tables.refusals import MAX_BYTES
from tests.lessons.cells import assert_every_step_can_fail, run_cells
from tests.pictures import exercise_controls

FACES, OTHERS = lesson.face_patches()
PATCHES, Y = np.concatenate([FACES[:20], OTHERS[:20]]), np.repeat([1, -1], 20)
FEATURES = lesson.all_features()[::37]
RAMP = np.add.outer(np.arange(60), 2 * np.arange(90)).astype(np.uint8)  # no two corners are alike


@pytest.fixture(scope="module")
def run():
    return boost(lesson.measure(FEATURES, lesson.as_windows(PATCHES)), Y, 5)


@pytest.fixture(scope="module")
def cells():
    return run_cells(13)


def saved(image, kind="PNG", **options):
    image.save(buffer := BytesIO(), kind, **options)
    return buffer.getvalue()


def test_features_equal_plain_means_of_pixels():
    table = lesson.measure(FEATURES, lesson.as_windows(PATCHES))
    assert {feature.pattern for feature in FEATURES} == set(PATTERNS)
    for values, (pattern, top, left, height, width) in zip(table.T, FEATURES, strict=True):
        signs = np.kron(PATTERNS[pattern], np.ones((height, width)))
        under = PATCHES[:, top : top + signs.shape[0], left : left + signs.shape[1]]
        gap = under[:, signs > 0].mean(axis=1) - under[:, signs < 0].mean(axis=1)
        assert values == pytest.approx(gap / PATCHES.std(axis=(1, 2)).clip(LEAST_CONTRAST), abs=2e-6)


def test_a_window_holds_the_pixels_of_its_box_at_every_scale():
    windows = lesson.windows_of(RAMP / 255, RAMP.T / 255)
    first = windows[: len(windows) // 2]
    across, down = (first.boxes[:, :2] + first.boxes[:, 2:] / 2 - 0.5).T
    assert len(set(first.boxes[:, 2])) == 5
    assert 255 * first.patches().mean(axis=(1, 2)) == pytest.approx(down + 2 * across, abs=2.5)
    assert windows[len(first) :].patches()[1] == pytest.approx(RAMP.T[:SIDE, 2 : 2 + SIDE] / 255, abs=2e-6)


def test_a_stage_scores_as_its_run_and_a_cascade_needs_every_stage(run):
    windows = lesson.windows_of(lesson.astronaut()[:200, 100:300])
    scores = run.decision_function(lesson.measure(FEATURES, windows))
    stages = [lesson.Stage(run, FEATURES, threshold) for threshold in (0.1, -99, 3.1)]
    assert stages[0].scores(windows) == pytest.approx(scores)
    assert (lesson.stages_passed(stages, windows) == 2 * (scores >= 0.1) + (scores >= 3.1)).all()


def test_crowds_merge_and_stragglers_go():
    boxes = np.array([(10, 10, 50), (12, 10, 50), (14, 13, 50), (200, 200, 50), (202, 200, 50), (30, 30, 25)])
    found, crowds = detections(boxes)
    assert (found.tolist(), crowds.tolist()) == ([[12, 11, 50]], [3])
    assert detections(boxes[:0])[0].shape == (0, 3)


def test_the_rectangle_is_dragged_drawn_and_moved_by_keys():
    explorer = lesson.feature_explorer(PATCHES, Y)
    origin, far = np.array(explorer.scene.locate(0, 0)), np.array(explorer.scene.locate(1, 1))

    def drag(*places):
        for kind, place in zip(("down", "move"), places, strict=True):
            x, y = (np.array(place) - origin) / (far - origin)
            explorer._respond({"type": kind, "x": x, "y": y})
        return where()

    def where():
        state = explorer.state()
        return state["top"], state["left"], state["size"]

    assert drag((10, 16), (12, 7)) == (5, 5, (6, 18))
    assert drag((10, 7), (90, -90)) == (0, 7, (6, 18))
    assert drag((40, 7), (10, 10)) == (0, 7, (6, 18))  # began on the chart
    assert drag((12, 20), (4, 16)) == (16, 4, (4, 8))
    for key, shift in ("ArrowUp", False), ("ArrowDown", True), ("x", False):
        explorer._respond({"type": "key", "key": key, "shift": shift})
    assert where() == (15, 4, (6, 8))
    assert "row 15, column 4" in explorer.picture.frame["caption"]


@pytest.mark.parametrize("mode", ["L", "LA", "P", "RGB", "RGBA", "CMYK", "I;16", "F"])
def test_every_mode_gives_the_same_photograph(mode):
    ramp = np.round(RAMP * (255 / RAMP.max())).astype(np.uint8)
    deep = {"I;16": ramp.astype(np.uint16) * 257, "F": ramp.astype(np.float32) / 255}
    image = Image.fromarray(deep[mode]) if mode in deep else Image.fromarray(ramp).convert(mode)
    content = saved(image, "TIFF" if mode in ("CMYK", "F") else "PNG")
    assert read_photograph(content) == pytest.approx(ramp / 255, abs=0.01)


def test_what_is_transparent_is_white():
    assert (read_photograph(saved(Image.new("RGBA", (30, 30)))) == 1).all()


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
def test_a_photograph_is_turned_upright(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    content = saved(Image.fromarray(np.rot90(RAMP)), kind, exif=exif)
    assert read_photograph(content) == pytest.approx(RAMP / 255, abs=0.04)


def test_a_phone_photograph_of_108_megapixels_is_scaled_down():
    assert read_photograph(saved(Image.new("L", (12_000, 9_000)), "JPEG")).shape == (384, 512)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: b"", "not a JPEG"),
        (lambda: b"x,y\n1,2\n", "not a JPEG"),
        (lambda: saved(Image.fromarray(RAMP), "JPEG")[:-80], "cut short"),
        (lambda: saved(Image.new("1", (9_000, 9_000))), "too many pixels"),
        (lambda: saved(Image.new("1", (14_000, 14_000))), "too many pixels"),
        (lambda: saved(Image.new("L", (24, 100))), "too small"),
        (lambda: saved(Image.new("L", (3_000, 100))), "too narrow"),
    ],
)
def test_refusals_name_the_cause(content, cause):
    with pytest.raises(ValueError, match=cause):
        read_photograph(content())


@pytest.mark.slow
def test_a_refusal_replaces_the_photograph_and_no_photograph_is_saved(run):
    box = lesson.own_photo_explorer([lesson.Stage(run, FEATURES)])
    box.load("blank.png", saved(Image.new("L", (25, 25))))
    box.job.thread.join()
    assert "detections" in box.explorer.picture.frame["caption"]
    assert not any(kind.startswith("image") for kind in box._repr_mimebundle_()[0])
    earlier = weakref.ref(box.explorer)
    box.load("<b>.png", b"text")
    box.job.thread.join()
    gc.collect()
    assert earlier() is None
    assert box.explorer is None and "&lt;b&gt;.png</b>: This is not" in box.message.value
    box.upload._receive(None, {"upload": 1, "name": "a.jpg", "size": 2 * MAX_BYTES, "start": 0}, [])
    assert "limit is 100 MB. Save a smaller copy" in box.message.value


@pytest.mark.slow
def test_every_control_can_go_to_its_ends(run):
    photograph = lesson.astronaut()[::3, ::3]
    stage, windows = lesson.Stage(run, FEATURES), lesson.windows_of(photograph)
    for explorer in (
        lesson.feature_explorer(PATCHES, Y),
        lesson.corners_explorer(FACES[0]),
        lesson.chosen_explorer(run, FEATURES, FACES, run.errors()),
        lesson.threshold_explorer(photograph, windows, stage.scores(windows), stage.scores(windows[:30])),
        lesson.cascade_explorer([stage, lesson.Stage(run, FEATURES, 99)], photograph),
    ):
        exercise_controls(explorer)


@pytest.mark.slow
def test_the_derivation_is_checked(cells):
    assert_every_step_can_fail(cells["revealed"])


@pytest.mark.slow
def test_what_the_text_reads_from_the_explorers(cells):
    first = cells["ensemble"].features[0]
    assert first == Feature("two rows", 4, 4, 2, 8) and cells["ensemble"].stumps[0].right < 0  # the brow
    assert cells["run"].errors()[2:].max() == 0 and cells["held_out"][-1] < cells["held_out"][2]
    passing = [[(cells[name] >= at).sum() for name in ("face_scores", "other_scores")] for at in (0, 24)]
    assert passing == [[29, 18_970], [12, 10]]
    windows = cells["windows"]
    passed = lesson.stages_passed(cells["cascade"], windows)
    assert (len(passed), (passed >= 3).sum()) == (181_996, 919)
    found, _ = detections(windows.boxes[passed == 4])
    helmet, face, hair = [416, 434, 32], [173, 78, 80], [199, 37, 28]
    assert found == pytest.approx(np.array([helmet, face, hair]), abs=3)
