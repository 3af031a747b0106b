"""The HTML player, as readers use it."""

import os
import re
import subprocess
import urllib.request
from pathlib import Path

import pytest
from actions import DESKTOP, PHONE
from playwright.sync_api import expect

ROOT = Path(__file__).parents[2]
LESSON = """[White "Anna"] [Black "Boris"]
1. e4 e5 2. Nf3 {Develops. [%cal Gf3e5]} (2. f4 exf4 {A gambit.} 3. Bc4) (2. d4) 2... Nc6 3. Bb5 *"""
MATE_IN_TWO = """[FEN "r5k1/5ppp/8/8/8/8/3R1PPP/3R2K1 w - - 0 1"]
1. Rd8+ {Deflects.} Rxd8 {Now take. [%cal Gd1d8]} 2. Rxd8# *"""
# What the picture has: each element's shape and place, whoever has put it there.
PARTS = """group => [...group.children].map(element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const look = element.getAttribute("xlink:href") ?? element.getAttribute("fill");
    return width && [look, ...[x, y, width, height].map(Math.round), getComputedStyle(element).opacity].join();
}).filter(Boolean).sort()"""
both_widths = pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])


def run(pgn, *options):
    command = [os.environ["PGN2GIF"], *options, "-", "--format", "html", "-o", "-"]
    return subprocess.run(command, input=pgn, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


@pytest.fixture
def visit(browser, screen, tmp_path, request):
    """Opens a page. Fails on a script error, or a request for anything else."""
    faults, pages = [], []

    def open_page(html, **context):
        path = tmp_path / f"{len(pages)}.html"
        path.write_text(html, "utf-8")
        page = browser.new_context(**screen, **context).new_page()
        pages.append(page)
        page.on("pageerror", faults.append)
        page.on(
            "request", lambda sent: sent.url.startswith((path.as_uri(), "data:")) or faults.append(sent.url)
        )
        page.goto(path.as_uri())
        return page

    yield open_page
    for number, page in enumerate(pages):
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"player-{request.node.name}-{number}.png"))
        page.context.close()
    assert faults == []


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def square(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}(,|$)"))


def play(page, *moves):
    for move in moves:
        expect(square(page, move[:2])).to_have_attribute("aria-pressed", re.compile("."))
        square(page, move[:2]).click()
        square(page, move[2:]).click()


def drag_finger(page, *points):
    touch = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        event = {"type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        touch.send("Input.dispatchTouchEvent", event)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def expect_current(page, move):
    expect(page.locator("[aria-current]")).to_have_text(move)


def expect_state(page, state):
    expect(page.locator(".chess-player")).to_have_attribute("data-state", state)


def expect_placement(page, placement):
    expect(page.locator("[data-fen]")).to_have_attribute("data-fen", re.compile(f"^{re.escape(placement)}"))


def expect_the_still(page):
    """The script's picture comes to rest as the one that the program wrote."""
    page.evaluate("""() => {
        const still = document.querySelector(".cp-still");
        still.style.cssText = "display: inline; visibility: hidden";
    }""")
    page.wait_for_function(
        f"""() => {{
        const [live, still] = [".cp-live", ".cp-still"].map(name => ({PARTS})(document.querySelector(name)));
        return live.length > 30 && live.join() === still.join();
    }}"""
    )


@both_widths
def test_the_keyboard_reaches_every_line(visit):
    page = visit(run(LESSON))
    page.keyboard.press("Tab")
    expect(page.locator("[data-fen]")).to_be_focused()
    for key, move in [
        ("ArrowRight", "1.e4"), ("ArrowRight", "e5"), ("ArrowRight", "2.Nf3"), ("ArrowUp", "2.d4"),
        ("ArrowUp", "2.f4"), ("End", "3.Bc4"), ("End", "3.Bb5"), ("ArrowLeft", "2...Nc6"),
    ]:  # fmt: skip
        page.keyboard.press(key)
        expect_current(page, move)
    # Six buttons, and then only the current move.
    for _ in range(7):
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowLeft")
    expect(button(page, "2.Nf3")).to_be_focused()
    expect(page.locator("[aria-live]")).to_have_text("2. Nf3, knight to F3. Develops.")
    expect(page.get_by_role("img")).to_have_accessible_name(
        re.compile("Arrow from f3 to e5. Black to move.$")
    )
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize(
    "pgn",
    [
        "1. e4 {[%eval 0.3]} d5 {[%eval 2]} 2. e5 f5 3. exf6 Nc6 4. fxg7 Be6 5. gxh8=N Qd7 6. Nf3 O-O-O {[%eval -3]} *",
        '[Variant "Atomic"] 1. Nf3 d5 2. Ne5 a6 3. Nxf7 1-0',
        '[Variant "Crazyhouse"] 1. e4 d5 2. exd5 Qxd5 3. P@e4 *',
    ],
    ids=["standard", "atomic", "crazyhouse"],
)
def test_hasty_steps_end_in_the_picture_that_the_layers_drew(visit, pgn):
    page = visit(run(pgn, "--at", "end"), color_scheme="dark")
    button(page, "Flip board").click()
    for key in ["ArrowLeft"] * 12 + ["End", "Home"]:
        page.keyboard.press(key)
    button(page, "Flip board").click()
    for _ in range(12):
        page.keyboard.press("ArrowRight")
    expect_the_still(page)


@pytest.mark.parametrize(("motion", "travellers"), [("no-preference", 2), ("reduce", 0)])
def test_castling_is_one_transaction_unless_motion_is_reduced(visit, motion, travellers):
    pgn = '[FEN "4k3/8/8/8/8/8/8/4K2R w K - 0 1"] 1. O-O *'
    page = visit(run(pgn, "--slide", "60", "--easing", "linear"), reduced_motion=motion)
    button(page, "Next move").click()
    expect(page.locator('.cp-live > [style="opacity: 1;"][transform*="."]')).to_have_count(travellers)


def test_play_runs_to_the_end_and_a_step_stops_it(visit):
    page = visit(run("1. e4 e5 2. Nf3 *", "--delay", "0.05"))
    button(page, "Play").click()
    expect_current(page, "2.Nf3")
    expect(button(page, "Play")).to_be_visible()
    page = visit(run("1. e4 e5 2. Nf3 *", "--delay", "600"))
    button(page, "Play").click()
    expect(button(page, "Pause")).to_be_visible()
    button(page, "Next move").click()
    expect(button(page, "Play")).to_be_visible()


@pytest.mark.parametrize("screen", [PHONE])
def test_a_swipe_steps(visit):
    page = visit(run(LESSON))
    drag_finger(page, (250, 250), (200, 250), (120, 250))
    expect_current(page, "1.e4")


@both_widths
def test_a_thousand_plies_keep_the_move_and_the_board_in_sight(visit):
    page = visit(run("Nf3 Nf6 Ng1 Ng8 " * 250 + "*"))
    button(page, "Last move").click()
    expect(page.locator("[data-fen]")).to_have_attribute("data-fen", re.compile(" 501$"))
    expect(page.locator("[aria-current]")).to_be_in_viewport()
    expect(page.locator("[data-fen]")).to_be_in_viewport(ratio=0.99)


def test_print_and_readers_without_scripts_get_the_opening_position_and_the_text(visit):
    plain, printed = visit(run(LESSON), java_script_enabled=False), visit(run(LESSON), color_scheme="dark")
    button(printed, "Last move").click()
    printed.emulate_media(media="print")
    for page in (plain, printed):
        expect(page.locator(".cp-still")).to_be_visible()
        expect(page.locator(".cp-live")).to_be_hidden()
        expect(button(page, "Next move")).to_be_hidden()
        expect(page.locator(".cp-text")).to_contain_text("2.f4 exf4 A gambit.")
    expect(printed.locator(".cp-title")).to_have_css("color", "rgb(0, 0, 0)")


@pytest.mark.parametrize(
    ("options", "ground"), [([], "rgb(38, 36, 33)"), (["--panels", "light"], "rgb(255, 255, 255)")]
)
def test_the_readers_scheme_gives_way_to_chosen_panels(visit, options, ground):
    page = visit(run(LESSON, *options), color_scheme="dark")
    expect(page.locator(".chess-players")).to_have_css("background-color", ground)
    expect(page.locator(".cp-still > rect:visible").first).to_have_css("fill", ground)


@both_widths
def test_a_puzzle_tells_nothing_until_it_is_solved(visit):
    page = visit(run(MATE_IN_TWO, "--as-puzzles"))
    play(page, "d2d7")
    expect_state(page, "wrong")
    play(page, "d2d8")
    expect_placement(page, "3r2k1/5ppp/8/8/8/8/5PPP/3R2K1")
    expect_state(page, "open")
    told = page.locator("body").aria_snapshot()
    assert not re.search("Deflects|Now take|Arrow|Rxd8#", told), told
    play(page, "d1d8")
    expect_state(page, "solved")
    expect_current(page, "2.Rxd8#")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("[aria-live]")).to_contain_text("Now take.")


def test_a_puzzle_is_solved_by_keys_from_blacks_side(visit):
    page = visit(run('[FEN "r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1"] 1... Ra1# *', "--as-puzzles"))
    for key in ["Tab", *["ArrowRight"] * 9, "Enter", *["ArrowUp"] * 7, "Space"]:
        page.keyboard.press(key)
    expect_state(page, "solved")
    expect(page.locator("[data-fen]")).to_be_focused()


def test_a_dragged_piece_gives_any_mate(visit):
    page = visit(run('[FEN "6k1/5ppp/8/8/8/8/8/R2R2K1 w - - 0 1"] 1. Rd8# *', "--as-puzzles"))
    button(page, "Flip board").click()
    square(page, "a1").drag_to(square(page, "b3"))
    expect_state(page, "open")
    square(page, "a1").drag_to(square(page, "a8"))
    expect_state(page, "solved")
    expect_placement(page, "R5k1/5ppp/8/8/8/8/8/3R2K1")


@pytest.mark.parametrize("screen", [PHONE])
def test_the_drag_that_solves_is_no_swipe(visit):
    page = visit(run('[FEN "k7/8/1K6/8/8/8/8/7R w - - 0 1"] 1. Rh8# *', "--as-puzzles"))
    drag_finger(page, (330, 330), (330, 200), (330, 30))
    expect_state(page, "solved")
    expect_current(page, "1.Rh8#")


@both_widths
def test_a_pawn_asks_what_it_becomes(visit):
    page = visit(run('[FEN "8/2q1P1k1/8/8/8/8/7P/7K w - - 0 1"] 1. e8=N+ Kf7 2. Nxc7 *', "--as-puzzles"))
    play(page, "e7e8")
    page.keyboard.press("Escape")
    expect(square(page, "e8")).to_be_focused()
    play(page, "e7e8")
    button(page, "White: queen").click()
    expect_state(page, "wrong")
    play(page, "e7e8")
    button(page, "White: knight").click()
    expect_placement(page, "4N3/2q2k2/")


def test_an_empty_square_offers_the_pieces_in_hand(visit):
    pgn = '[Variant "Crazyhouse"] [FEN "6rk/6pp/8/8/8/8/8/K7[NB] w - - 0 1"] 1. N@f7# *'
    page = visit(run(pgn, "--as-puzzles"))
    square(page, "f7").click()
    button(page, "White: knight").click()
    expect_state(page, "solved")


def test_a_hint_selects_the_piece_and_the_solution_plays(visit):
    page = visit(
        run(MATE_IN_TWO, "--as-puzzles", "--language", "de", "--delay", "0.05", "--hide", "comments")
    )
    button(page, "Tipp").click()
    expect(square(page, "d2")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[aria-live]")).to_have_text("Tipp: Turm auf d2.")
    button(page, "Lösung").click()
    expect_current(page, "2.Txd8#")


@both_widths
def test_the_pandoc_filters_players_keep_apart(visit):
    example = ROOT / "Examples" / "Pandoc"
    command = ["pandoc", example / "post.md", "--lua-filter", example / "player.lua", "--standalone"]
    page = visit(subprocess.check_output(command, encoding="utf-8"))
    game, puzzle = page.locator(".chess-player").all()
    button(game, "Last move").click()
    expect_current(game, "4.Qxf7#")
    expect(puzzle).to_have_attribute("data-state", "open")
    play(puzzle, "d8h4")
    expect(puzzle).to_have_attribute("data-state", "solved")


def test_one_fragment_twice_survives_commonmark(visit):
    fragment = run(LESSON.replace("Develops.", "*a* </script> <!-- `b`\n\n    c"), "--fragment")
    source = f"Before.\n\n{fragment}\nBetween.\n\n{fragment}"
    page = visit(subprocess.check_output(["pandoc", "-f", "commonmark"], input=source, encoding="utf-8"))
    first, second = page.locator(".chess-player").all()
    button(second, "2.Nf3").click()
    expect(second.locator("[aria-live]")).to_contain_text("*a* </script> <!-- `b`")
    expect(first.locator("[aria-current]")).to_have_count(0)


@both_widths
def test_a_books_contents_lead_to_its_players(visit):
    page = visit(run(f'[Event "First"] 1. e4 *\n\n[Event "Second"] 1. d4 *\n\n{LESSON}', "book"))
    page.get_by_role("link", name="Anna – Boris").click()
    last = page.get_by_role("group", name="Anna – Boris")
    expect(last).to_be_in_viewport()
    button(last, "Last move").click()
    expect_current(page, "3.Bb5")


def test_a_player_from_the_service_runs_outside_its_origin(browser, address):
    url = f"{address.rstrip('/')}/render?format=html"
    with urllib.request.urlopen(url, LESSON.encode()) as answer:
        headers, body = dict(answer.headers), answer.read()
    page = browser.new_page()
    # Only a POST gets it, so the browser is given that answer.
    page.route(url, lambda route: route.fulfill(headers=headers, body=body))
    page.goto(url)
    button(page, "Last move").click()
    expect_current(page, "3.Bb5")
    assert page.evaluate("origin") == "null"
    page.close()
