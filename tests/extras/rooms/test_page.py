"""The guests' page in Chromium, on a touch screen, against the real server."""

import json
import os
import re
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import product

import pytest
from PIL import Image
from playwright.sync_api import expect

from game.engine import Board, Recipe, Rules, parse_board
from game.engine.specials import SPECIALS
from game.extras.rooms import requests
from game.extras.rooms.network import server
from game.extras.rooms.options import BIG_RECIPE, PHONE_RECIPE, WORD_RECIPE, Options
from game.extras.rooms.page import files, sources
from game.extras.rooms.page.pictures import photo_files
from game.play import actions, events
from game.play.picks import interpret_pick
from tests.extras.rooms.rooms import SMALL, in_a_thread
from tools.rooms.guests import PATIENCE, Guest, blocked_pair, winning_line
from tools.rooms.phones import ON_ITS_SIDE, UPRIGHT, Phone, chromium, find_chromium

expect.set_options(timeout=PATIENCE * 1000)

# The page's messages wait in `held` while that is a list, as on a slow network.
SLOW_NETWORK = """
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        window.socket = this;
        window.held ? held.push(text) : send.call(this, text);
    };
    window.release = () => {
        held.forEach((text) => send.call(socket, text));
        window.held = null;
    };
"""
# All that the message bar says is kept, since each text soon passes.
KEEP_WHAT_IS_SAID = """
    window.said = [];
    addEventListener("DOMContentLoaded", () => {
        const bar = document.querySelector("#toast");
        new MutationObserver(() => said.push(bar.textContent)).observe(bar, { childList: true });
    });
"""
WORD_BOXES = """() => [...document.querySelectorAll("#tiles .word > span")].map((text) => {
    const range = document.createRange();
    range.selectNodeContents(text);
    const [ink, tile] = [range, text.closest(".art")].map((one) => one.getBoundingClientRect());
    const badge = text.closest(".art").querySelector(".gift");
    return {
        text: text.textContent,
        size: parseFloat(text.style.fontSize) * textZoom(),
        lines: new Set([...range.getClientRects()].map(({ top }) => top)).size,
        isInside: ink.left >= tile.left && ink.right <= tile.right
            && text.offsetHeight <= text.parentNode.clientHeight,
        isCovered: Boolean(badge)
            && badge.getBoundingClientRect().bottom > text.getBoundingClientRect().top + 1,
    };
})"""


@pytest.fixture(scope="module")
def browser():
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("NEEDS_CHROMIUM") else pytest.skip
        give_up("the page's tests need chromium or google-chrome on the PATH")
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    with closing(Phone(browser)) as phone:
        # Effects are slow to draw without a graphics card, so only some tests turn them on.
        phone.page.emulate_media(reduced_motion="reduce")
        phone.page.add_init_script(SLOW_NETWORK + KEEP_WHAT_IS_SAID)
        yield phone
        assert not phone.faults


@pytest.fixture
def open_room(monkeypatch):
    monkeypatch.setattr("game.extras.rooms.room.COUNTDOWN_SECONDS", 0)
    monkeypatch.setattr(server, "WRONG_GUESS_SECONDS", 0)
    with ExitStack() as stack:

        def open_room(recipe=PHONE_RECIPE, seed=1, shift="none", port=0, **options):
            recipe = replace(recipe, seed=seed, rules=Rules(shift=shift))
            return stack.enter_context(in_a_thread(Options(recipe=recipe, **options), port))

        yield open_room


def race(phone, host, name="Ann"):
    """Gives the other player, and the board."""
    rival = Guest(host.address.socket)
    rival.join("<img src=x>")
    phone.join(host.address.url(), name)
    phone.begin()
    phone.settle()
    return rival, rival.receive("board")["cells"]


def shows(phone, selector, text):
    expect(phone.page.locator(selector)).to_contain_text(text)


def has_said(phone, text):
    phone.page.wait_for_function("(text) => said.some((one) => one.includes(text))", arg=text)


def words_of(*pairs):
    rounds = pytest.importorskip("game.extras.own_tiles.rounds")
    return rounds.source_of(rounds.WordList("", pairs))


def test_a_whole_game_either_way_up_with_a_reload_and_a_rematch(phone, open_room):
    host = open_room(rounds=1)
    rival, cells = race(phone, host)
    assert len(phone.requests) + 1 <= 12 and any("sounds" in url for url in phone.requests)
    moves = winning_line(cells)
    for size, part in (UPRIGHT, moves[:6]), (ON_ITS_SIDE, moves[6:12]):
        phone.turn_to(size)
        for x, y, width in phone.tiles().values():
            assert width >= 44 and width / 2 <= x <= size[0] - width / 2 and 0 < y < size[1]
        phone.tap(*part)
    shows(phone, "#left", "12 to go")
    expect(phone.page.locator("#rivals .name")).to_have_text("<img src=x>")
    before = phone.tiles()
    phone.page.reload()
    expect(phone.page.locator("#tiles .tile")).to_have_count(24)
    phone.settle()
    assert phone.tiles() == before
    phone.tap(*moves[12:-2])
    phone.page.emulate_media(reduced_motion="no-preference")
    phone.tap(*moves[-2:])
    assert rival.receive("over")["winner"] == "Ann"
    expect(phone.page.locator("#note")).to_have_text("Ann wins!")
    rival.send("ready")
    phone.begin()
    expect(phone.page.locator("#tiles .tile")).to_have_count(48)
    host.soon(host.room.close)
    shows(phone, "#door-note", "closed the room. To play again, scan the new code.")
    assert all(url.startswith(host.address.url()) for url in phone.requests)


def test_all_that_comes_before_the_first_board_is_under_a_megabyte():
    served = files.page_files(files.Style())
    later = "font.otf", "sounds-1"
    assert sum(len(file.body) for name, file in served.items() if name not in later) < 1_000_000


def test_the_page_reads_every_pick_as_the_window_does(phone, open_room):
    phone.page.goto(open_room().address.url())
    meanings = {
        type(None): "nothing",
        events.Refused: "refused",
        events.WrongPartner: "wrong-partner",
        events.Blocked: "twins",
        actions.Match: "twins",
    }
    for text in "1 1i 2 2l 3k %\n1h X 1>2 2b5 3 1", "1q 1a 2q 1q2\n2a X 1a 3q":
        board = parse_board(text)
        stuck = {cell for cell, special in board.specials.items() if special.refusal}
        cells = list(product(range(1, board.rows + 1), range(1, board.columns + 1)))
        picks = list(product([None, *(board.tiles.keys() - stuck)], cells))
        expected = []
        for selected, cell in picks:
            outcome, after = interpret_pick(board, selected, cell)
            expected.append(meanings.get(type(outcome)) or ("select" if after else "deselect"))
        found = phone.page.evaluate(
            """([words, picks]) => {
                const tiles = new Map(words.map(([cell, word, isStuck]) => [
                    `${cell}`, Object.assign(new Tile(word, { gifts: {}, words: {} }), { isStuck }),
                ]));
                return picks.map(([a, b]) => interpretPick(tiles.get(`${a}`), tiles.get(`${b}`)));
            }""",
            [[(cell, board.word_at(cell), cell in stuck) for cell in cells], picks],
        )
        assert found == expected


def test_taps_answer_at_once_and_none_is_lost_while_the_network_is_slow(phone, open_room):
    _, cells = race(phone, open_room(seed=2, shift="down", items=False))
    position = Board.from_cells(cells, Rules(shift="down")).position()
    shown_at = {cell: cell for cell in position.tiles}
    phone.page.evaluate("window.held = []; connection.expectAnswer = () => {}; 0")
    for a, b in winning_line(cells, "down")[:10]:
        phone.tap((shown_at[a], shown_at[b]))
        shown_at |= {new: shown_at[old] for new, old in position.play((a, b)).items()}
    assert phone.page.locator("#tiles .sent").count() == 20
    phone.page.evaluate("release()")
    shows(phone, "#left", "14 to go")
    assert phone.tiles().keys() == position.tiles.keys()


def test_down_falls_down_and_a_tap_means_the_tile_under_the_finger(phone, open_room):
    _, cells = race(phone, open_room(seed=2, shift="down", items=False))
    phone.turn_to(ON_ITS_SIDE)
    board, places = Board.from_cells(cells, Rules(shift="down")), phone.tiles()
    assert places[1, 1][0] == places[2, 1][0] and places[1, 1][1] < places[2, 1][1]
    move = max(board.moves())
    to, origin = next(iter(board.position().play(move).items()))
    phone.page.evaluate(
        """() => document.styleSheets[0].insertRule(
            "#tiles .tile { transition: transform 9999s !important }")"""
    )
    phone.tap(move)
    shows(phone, "#left", "23 to go")
    phone.page.touchscreen.tap(*places[origin][:2])
    expect(phone.page.locator("#tiles .picked")).to_have_attribute("data-cell", "{},{}".format(*to))


def test_pairs_tapped_as_the_connection_breaks_count_once_it_is_back(phone, open_room):
    _, cells = race(phone, open_room())
    phone.page.evaluate("window.held = []")
    phone.tap(*winning_line(cells)[:3])
    phone.page.evaluate("window.held = null; socket.close()")
    shows(phone, "#left", "21 to go")
    expect(phone.page.locator("#reconnecting")).to_be_hidden()


def test_special_tiles_and_refusals_in_words(phone, open_room):
    rival, cells = race(phone, open_room(replace(PHONE_RECIPE, specials=tuple(SPECIALS)), seed=3))
    board = Board.from_cells(cells)
    row, column = hidden = min(board.face_down)
    face = phone.page.locator(f'#tiles [data-cell="{row},{column}"] [data-picture^=faces]')
    for shown in 0, 1:
        assert face.count() == shown
        phone.tap((hidden,))
    assert face.count() == 0
    refusals = {str(one.refusal): cell for cell, one in board.specials.items() if one.refusal}
    assert len(refusals) == 3
    for why, cell in refusals.items():
        phone.tap((cell,))
        has_said(phone, why)
    assert phone.page.locator("#tiles .picked").count() == 0
    phone.tap(blocked_pair(cells))
    has_said(phone, "A right pair!")
    # Ice that a pair in flight will thaw is picked once it has.
    phone.page.evaluate("window.held = []; connection.expectAnswer = () => {}; 0")
    phone.tap(*winning_line(cells))
    phone.page.evaluate("release()")
    assert rival.receive("over")["winner"] == "Ann"


def test_items_are_explained_earned_used_and_felt(phone, open_room):
    rival, cells = race(phone, open_room(seed=3))
    phone.page.tap("[data-item=blindfold]")
    has_said(phone, "Hides a rival's tiles for 4 seconds. Match a pair with this badge")
    moves = winning_line(cells)[:-1]
    phone.tap(*moves)
    rival.play(moves)
    phone.page.tap("[data-item=freeze]")
    assert rival.receive("attack") == {"is": "attack", "item": "freeze", "by": 2, "victim": 1}
    assert "freeze" not in phone.page.evaluate("() => toast.tipsToCome.map((tip) => tip.id)")
    assert not rival.receive("hand")["frozen"]
    rival.send("use", item="blindfold")
    phone.page.wait_for_function(
        "() => getComputedStyle(document.querySelector('#tiles .top')).visibility == 'hidden'"
    )
    has_said(phone, "<img src=x> blindfolded you!")


def test_rivals_stand_in_order_and_a_late_pair_puts_nothing_over_the_results(phone, open_room):
    host = open_room(SMALL)
    with closing(Guest(host.address.socket)) as second:
        second.join("Second", ready=False)
        rival = Guest(host.address.socket)
        rival.join("Third")
        phone.join(host.address.url(), "Ann")
        second.send("ready")
        phone.begin()
        moves = winning_line(rival.receive("board")["cells"])
        for leader, made, names in (
            (rival, 1, ["Third", "Second"]),
            (second, 2, ["Second", "Third"]),
        ):
            leader.play(moves[:made])
            if leader is rival:
                second.receive("board")
            expect(phone.page.locator("#rivals .name")).to_have_text(names)
        phone.page.evaluate("window.held = []; connection.expectAnswer = () => {}; 0")
        phone.tap(moves[0])
        rival.play(moves[1:])
        shows(phone, "#note", "Third took this round")
        phone.page.evaluate("said.length = 0; release(); aim(1)")
        phone.page.wait_for_function("() => !board.sentPairs.size")
        assert not any(phone.page.evaluate("said"))


def test_the_results_come_although_the_phone_s_clock_loses_time(phone, open_room):
    host = open_room(SMALL)
    with closing(Guest(host.address.socket)) as rival:
        rival.join("Second", ready=False)
        phone.join(host.address.url(), "Ann")
        rival.send("ready")
        phone.begin()
        phone.page.evaluate("{ const stopped = Date.now(); Date.now = () => stopped; } 0")
        rival.play(winning_line(rival.receive("board")["cells"]))
        shows(phone, "#note", "Second took this round")
        expect(phone.page.locator("#hall")).to_be_visible()


def test_the_usual_big_board_fits_either_way_up(phone, open_room):
    race(phone, open_room(BIG_RECIPE, shared=True))
    for size in UPRIGHT, ON_ITS_SIDE:
        phone.turn_to(size)
        for x, y, width in phone.tiles().values():
            assert 34 <= width <= 2 * min(x, y, size[0] - x, size[1] - y)


def test_a_bigger_board_scrolls_one_way_says_so_and_keeps_the_pick_in_sight(phone, open_room):
    _, cells = race(phone, open_room(Recipe(rows=10, columns=16, kinds=32)))
    assert all(32 <= width <= 2 * min(x, 360 - x) for x, _, width in phone.tiles().values())
    assert phone.page.locator("#more i:visible").count() == 2
    a, b = winning_line(cells)[0]
    for cell in a, b:
        tile = phone.page.locator('#tiles [data-cell="{},{}"]'.format(*cell))
        tile.scroll_into_view_if_needed()
        phone.tap((cell,))
        if cell == a:
            phone.turn_to(ON_ITS_SIDE)
            expect(tile).to_be_in_viewport(ratio=0.9)
    shows(phone, "#left", "79 to go")


def test_a_newcomer_practises_renames_and_leaves(phone, open_room):
    phone.join(open_room().address.url(), "Ann")
    shows(phone, "#remark", "Try it")
    shows(phone, "#waiting", "Nobody else is here")
    phone.settle()
    for pair, remark in (
        (((1, 4), (3, 2)), "No path joins it yet"),
        (((3, 1), (3, 4)), "round the outside"),
    ):
        phone.tap(pair, board="#practice")
        shows(phone, "#remark", remark)
    phone.page.tap("#open-menu")
    for name, where, text in ("\u3164", "#menu-note", "type a name"), ("Bo", "#own-row", "Bo"):
        phone.page.fill("#new-name", name)
        phone.page.tap("#save-name")
        shows(phone, where, text)
    for _ in range(2):
        phone.page.tap("#leave")
    shows(phone, "#door-note", "You have left the room.")
    phone.page.tap("#enter")
    shows(phone, "#tabs", "Players 1")


def test_ready_shows_only_once_the_host_has_it_and_a_double_tap_is_one(phone, open_room):
    host = open_room()
    phone.join(host.address.url(), "Ann")
    phone.page.evaluate("window.held = []; $('ready').onclick(); $('ready').onclick()")
    shows(phone, "#ready", "Sending")
    phone.page.evaluate("window.held = null; socket.close()")
    shows(phone, "#ready", "Ready!")
    assert [seat.ready for seat in host.room.seats] == [True]


def test_a_chinese_latecomer_is_not_ready_unasked_and_a_second_tab_is_no_ghost(browser, open_room):
    host = open_room(players=1)
    url = host.address.url()
    with (
        closing(Phone(browser, locale="zh-CN")) as phone,
        closing(Guest(host.address.socket)) as ann,
    ):
        ann.join("Ann")
        ann.receive("board")
        phone.join(url, "小明")
        shows(phone, "#remark", "试一试")
        phone.page.tap("[data-tab=watch]")
        expect(phone.page.locator("#tab-watch canvas")).to_be_visible()
        first, phone.page = phone.page, phone.page.context.new_page()
        phone.join(url, "小明")
        expect(first.locator("#door-note")).to_be_visible()
        assert [(seat.name, seat.ready) for seat in host.room.seats] == [
            ("Ann", False),
            ("小明", False),
        ]


def test_in_a_class_your_own_row_and_the_number_in_a_name_are_in_sight(phone, open_room):
    host = open_room(SMALL, players=30, rounds=1)
    with ExitStack() as stack:
        pupils = [stack.enter_context(closing(Guest(host.address.socket))) for _ in range(29)]
        for pupil in pupils:
            pupil.join("W" * 12)
        phone.join(host.address.url(), "W" * 12)
        shows(phone, "#waiting", "Ready so far: 29")
        phone.begin()
        pupils[0].play(winning_line(pupils[0].receive("board")["cells"]))
        shows(phone, "#title", "Podium")
        phone.turn_to(ON_ITS_SIDE)
        number = phone.page.locator("#players .me .number")
        expect(number).to_have_text("30")
        expect(number).to_be_in_viewport(ratio=0.9)


def test_after_the_host_restarts_the_page_says_to_scan_the_new_code(browser, open_room):
    with closing(Phone(browser)) as phone:
        host = open_room()
        race(phone, host)

        def restart():
            host.address = host.address._replace(secret="anothers")
            for guest in list(host._guests):
                guest.drop()

        host.soon(restart)
        shows(phone, "#trouble", "This room has ended. To play again, scan the new code.")
        phone.page.reload()
        shows(phone, "body", "scan the new code")


@pytest.mark.parametrize(
    ("damage", "where", "text"),
    [
        ("delete window.ResizeObserver", "#too-old", "too old"),
        ("**/pictures.js", "#not-loaded", "did not load"),
        (
            "WebSocket = class extends WebSocket { constructor(url) { super(url + 'x') } }",
            "#trouble",
            "The Wi-Fi is fine",
        ),
    ],
    ids=["old", "unloaded", "no socket"],
)
def test_a_browser_that_cannot_play_says_why(browser, open_room, damage, where, text):
    with closing(Phone(browser)) as phone:
        if damage.startswith("**"):
            phone.page.route(damage, lambda route: route.abort())
        else:
            phone.page.add_init_script(damage)
        phone.page.goto(open_room().address.url())
        if where == "#trouble":
            phone.page.fill("#name", "Ann")
            phone.page.tap("#enter")
        expect(phone.page.locator(where)).to_be_visible()
        shows(phone, where, text)


def test_shared_photos_take_the_place_of_the_first_faces(phone, open_room):
    host, photo = open_room(), Image.new("RGB", (128, 128), "red")
    (file,) = photo_files([photo])
    assert Image.open(BytesIO(file)).size == photo.size
    host.soon(partial(host.room.handle_order, requests.SharePhotos((file,) * 3)))
    race(phone, host)
    expect(phone.page.locator("#tiles .photo")).to_have_count(3 * 4)


def test_every_text_of_the_page_is_translated_and_it_names_no_other_site():
    script = files.page_files(files.Style())["page.js"].body.decode()
    setting = json.loads(re.search("const setting = (.*);", script)[1])
    assert (
        len(setting["colours"]) == 42 and set(sources.wordings()) <= setting["texts"]["zh"].keys()
    )
    assert {path.stem for path in sources.FOLDER.glob("*.js")} == {*files.SCRIPTS, "check"}
    source = "".join(path.read_text("utf-8") for path in sources.FOLDER.iterdir())
    assert re.findall(r"https?://[^\"]*", source) == ["http://www.w3.org/2000/svg"]
    assert "innerHTML" not in source


def test_the_page_uses_nothing_that_ios_13_lacks():
    """No package has that browser, so its gaps are listed here."""
    for path in sources.FOLDER.iterdir():
        code = re.sub(r"/\*.*?\*/|// [^\n]*", "", path.read_text("utf-8"), flags=re.DOTALL)
        too_new = {
            ".css": r"\binset:|(?<!-)\bgap:|\b(min|max|clamp)\(|aspect-ratio|:is\(|:has\(|dvh",
            ".js": r"\?\.|\?\?|\|\|=|&&=|\(\?<[=!]|\.(replaceAll|replaceChildren|findLast)\(",
        }
        assert not re.search(too_new.get(path.suffix, "$^"), code), path.name


def test_words_stay_text_and_the_lesson_comes_back(phone, open_room):
    whole = "n. 责任；职责；义务；负担；可信赖性"
    words = words_of(("<img src=x>", "图片"), ("responsibility", whole), ("7×8", "56\U0010fffc"))
    rival, cells = race(phone, open_room(WORD_RECIPE, words=words))
    # Where the system has no Chinese, the game's font has to arrive first.
    expect(phone.page.locator("#tiles .word", has_text="U+10FFFC").first).to_be_visible()
    shown = set(phone.page.locator("#tiles .word").all_text_contents())
    assert shown == {"<img src=x>", "图片", "responsibility", "n. 责任", "7×8", "56[U+10FFFC]"}
    board = Board.from_cells(cells)
    a, b, *_ = (cell for cell in board.tiles if board.word_at(cell) == "1q")
    long = next(cell for cell in board.tiles if board.word_at(cell) == "2a")
    phone.tap((a, b), (b,), (long,))
    shows(phone, "#toast", whole)
    phone.tap((a,))
    has_said(phone, "Those two do not go together.")
    phone.tap(*winning_line(cells))
    assert rival.receive("over")["winner"] == "Ann"
    expect(phone.page.locator(".word-row b")).to_have_text(["responsibility", whole])


@pytest.mark.parametrize(("rows", "zoom"), [(6, 100), (10, 100), (6, 140)])
def test_every_word_is_whole_uncovered_and_at_least_12_pixels(phone, open_room, rows, zoom):
    words = words_of(
        ("rain", "WOW"),
        ("internationalization", "把某事考虑进去并且认真对待它不要忘记"),
        ("take something into consideration", "WWW"),
        ("the quick brown fox jumps over a dog", "mammoth"),
    )
    race(phone, open_room(replace(WORD_RECIPE, rows=rows), words=words))
    phone.page.evaluate(f"document.body.style.webkitTextSizeAdjust = '{zoom}%'")
    for size in UPRIGHT, ON_ITS_SIDE:
        phone.turn_to(size)
        assert phone.page.evaluate("textZoom()") == zoom / 100
        for word in phone.page.evaluate(WORD_BOXES):
            assert word["size"] > 11.99 and word["isInside"] and not word["isCovered"], word
            assert word["lines"] == 1 or not word["text"].encode().isalpha(), word


def test_the_two_sides_of_words_differ_in_forced_dark_mode(phone, open_room):
    session = phone.page.context.new_cdp_session(phone.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    _, cells = race(phone, open_room(WORD_RECIPE, words=words_of(("a", "b"), ("c", "d"))))
    screen, board = Image.open(BytesIO(phone.page.screenshot())), Board.from_cells(cells)
    for cell, (x, y, width) in phone.tiles().items():
        red, _, blue, *_ = screen.getpixel((x + width / 3, y))
        assert (blue > red + 100) == board.word_at(cell).endswith("a")


def test_a_lesson_closed_in_mid_round_keeps_the_words_and_promises_no_next_round(phone, open_room):
    host = open_room(WORD_RECIPE, words=words_of(("oven", "烤箱"), ("sink", "水槽")))
    race(phone, host)
    host.soon(host.room.close)
    shows(phone, "#waiting", "closed the room")
    shows(phone, "#tab-words", "oven")
    assert not phone.page.inner_text("#note") and not phone.page.locator("[data-tab=watch]").count()
