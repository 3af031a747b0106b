"""Animated SVG as a browser plays it."""

import base64
import os
import subprocess

import pytest
from playwright.sync_api import expect

GAME = '[White "A"] [Black "B"] 1. e4 {[%eval 0.3]} d5 {[%eval 2]} 2. exd5 {[%eval -3] Takes.} *'
LOOK = ["--size", "320", "--show", "comments,move-list"]
# The share of pixels that are far apart in two PNG files.
COMPARE = """async files => {
    const [one, other] = await Promise.all(files.map(async file => {
        const image = await createImageBitmap(await (await fetch("data:image/png;base64," + file)).blob());
        const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
        canvas.drawImage(image, 0, 0);
        return canvas.getImageData(0, 0, image.width, image.height).data;
    }));
    const far = one.filter((value, index) => index % 4 == 1 && Math.abs(value - other[index]) > 110);
    return one.length == other.length ? far.length / (one.length / 4) : 1;
}"""


@pytest.fixture
def draw(tmp_path):
    def run(output, *options):
        command = [os.environ["PGN2GIF"], *options, "-", *LOOK, "-o", tmp_path / output]
        subprocess.run(command, input=GAME, text=True, check=True)
        return tmp_path / output

    return run


@pytest.fixture
def blank(browser):
    page = browser.new_page(viewport={"width": 800, "height": 800})
    yield page
    page.close()


def shows(page, selector, png):
    files = [page.locator(selector).screenshot(), png.read_bytes()]
    return page.evaluate(COMPARE, [base64.b64encode(file).decode() for file in files]) < 0.0005


def paste(page, svg):
    text = svg.read_text()
    page.set_content(text[text.index("<svg") :])


def seek(page, seconds):
    page.evaluate(
        "time => document.getAnimations().forEach(a => { a.pause(); a.currentTime = time; })", seconds * 1000
    )


def test_it_shows_what_the_frames_show(blank, draw, tmp_path):
    paste(blank, draw("game.svg", "--format", "animated-svg", "--slide", "1"))
    draw("%d.png", "--fps", "4", "--slide", "1")
    for frame in (0, 4, 5, 9, 13, 14, 20):
        seek(blank, frame / 4)
        assert shows(blank, "svg", tmp_path / f"{frame}.png"), frame
    assert not shows(blank, "svg", tmp_path / "13.png")
    seek(blank, 6.5)
    assert shows(blank, "svg", tmp_path / "0.png")


def test_reduced_motion_shows_the_last_position(blank, draw):
    blank.emulate_media(reduced_motion="reduce")
    paste(blank, draw("game.svg", "--format", "animated-svg", "--poster", "1"))
    assert shows(blank, "svg", draw("last.png", "position"))
    assert blank.evaluate("document.getAnimations().length") == 0


def test_it_plays_in_an_image_and_stays_on_the_last_position(blank, draw):
    # Neither the poster nor the first frame is the last position, so only playing gets there.
    once = ["--poster", "0", "--loop", "1", "--delay", "0.2", "--hold", "0"]
    svg = draw("game.svg", "--format", "animated-svg", *once)
    last = draw("last.png", "position")
    blank.set_content(f"<img src='data:image/svg+xml;base64,{base64.b64encode(svg.read_bytes()).decode()}'>")
    expect(blank.locator("img")).to_be_visible()
    assert any(shows(blank, "img", last) for _ in range(100))
    blank.wait_for_timeout(700)
    assert all(shows(blank, "img", last) for _ in range(3))
