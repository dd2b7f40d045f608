"""The guests' page in Chromium, on a touch screen, against the real server."""

import json
import os
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from game.engine import Board, Rules
from game.extras.rooms import page
from tools.rooms.guests import PATIENCE, Guest, served, winning_line
from tools.rooms.phones import ON_ITS_SIDE, UPRIGHT, Phone, chromium, find_chromium

expect.set_options(timeout=PATIENCE * 1000)

# The page's messages wait in `held` while that is a list, as on a slow network.
SLOW_NETWORK = """
    const send = WebSocket.prototype.send;
    WebSocket.prototype.send = function (text) {
        window.line = this;
        window.held ? held.push(text) : send.call(this, text);
    };
    window.release = () => held.splice(0).forEach((text) => send.call(line, text));
"""
# It passes, so it is caught as it happens.
WATCH_FOR_A_BLINDFOLD = """() => {
    const [toast, face] = ["#toast", "#tiles .top"].map((one) => document.querySelector(one));
    window.felt = new Promise((resolve) => {
        setTimeout(resolve, 30000);
        new MutationObserver(() => toast.textContent.includes("blindfolded")
            && resolve([toast.textContent, getComputedStyle(face).visibility])
        ).observe(toast, { childList: true });
    });
}"""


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
        phone.page.add_init_script(SLOW_NETWORK)
        yield phone
        assert not phone.faults


def race(phone, room, name="Ann"):
    """Gives the other player, and the board."""
    rival = Guest(room.socket)
    rival.join("<img src=x>")
    phone.join(room.url, name)
    phone.begin()
    phone.settle()
    return rival, rival.hear("board")["cells"]


def test_a_whole_game_either_way_up_with_a_reload_and_a_rematch(phone):
    with served("--seed", "1", "--rounds", "1") as room:
        rival, cells = race(phone, room)
        moves = winning_line(cells)
        for size, part in (UPRIGHT, moves[:6]), (ON_ITS_SIDE, moves[6:12]):
            phone.turn_to(size)
            for x, y, width in phone.tiles().values():
                assert width >= 44 and width / 2 <= x <= size[0] - width / 2 and 0 < y < size[1]
            phone.tap(*part)
        expect(phone.page.locator("#left")).to_have_text("12 to go")
        expect(phone.page.locator("#rivals .name")).to_have_text("<img src=x>")
        before = phone.tiles()
        phone.page.reload()
        expect(phone.page.locator("#tiles .tile")).to_have_count(24)
        phone.settle()
        assert phone.tiles() == before
        phone.tap(*moves[12:])
        assert rival.hear("over")["winner"] == "Ann"
        expect(phone.page.locator("#note")).to_have_text("Ann wins!")
        rival.say("ready")
        phone.begin()
        expect(phone.page.locator("#tiles .tile")).to_have_count(48)
        room.process.terminate()
        expect(phone.page.locator("#trouble")).to_contain_text(re.compile("closed|reached"))
    assert all(url.startswith(room.url) for url in phone.requests)
    assert any(url.endswith("match.wav") for url in phone.requests)


def test_taps_answer_at_once_and_none_is_lost_while_tiles_fall_and_the_network_is_slow(phone):
    with served("--seed", "2", "--shift", "down", "--no-items") as room:
        _, cells = race(phone, room)
        position = Board.from_cells(cells, Rules(shift="down")).position()
        shown_at = {cell: cell for cell in position.tiles}
        phone.page.evaluate("window.held = []")
        for a, b in winning_line(cells, "down")[:10]:
            phone.tap((shown_at[a], shown_at[b]))
            shown_at |= {new: shown_at[old] for new, old in position.play((a, b)).items()}
        assert phone.page.locator("#tiles .sent").count() == 20
        phone.page.evaluate("release()")
        expect(phone.page.locator("#left")).to_have_text("14 to go")
        assert phone.tiles().keys() == position.tiles.keys()


def test_pairs_tapped_as_the_connection_breaks_count_once_it_is_back(phone):
    with served("--seed", "1") as room:
        _, cells = race(phone, room)
        phone.page.evaluate("window.held = []")
        phone.tap(*winning_line(cells)[:3])
        phone.page.evaluate("window.held = null; line.close()")
        expect(phone.page.locator("#left")).to_have_text("21 to go")
        expect(phone.page.locator("#trouble")).to_be_hidden()


def test_special_tiles_and_a_face_that_shows_only_while_picked(phone):
    with served("--seed", "3", "--specials", "ice,crate,lock,bomb,stack,hidden") as room:
        rival, cells = race(phone, room)
        board = Board.from_cells(cells)
        row, column = hidden = min(board.face_down)
        face = phone.page.locator(f'#tiles [data-cell="{row},{column}"] img[src*=faces]')
        for shown in 0, 1:
            assert face.count() == shown
            phone.tap((hidden,))
        assert face.count() == 0
        phone.tap((next(cell for cell, one in board.specials.items() if one.refusal),))
        assert phone.page.locator("#tiles .picked").count() == 0
        phone.tap(*winning_line(cells))
        assert rival.hear("over")["winner"] == "Ann"


def test_items_are_earned_used_and_felt(phone):
    with served("--seed", "3") as room:
        rival, cells = race(phone, room)
        moves = winning_line(cells)[:-1]
        phone.tap(*moves)
        rival.play(moves)
        phone.page.tap("[data-item=freeze]")
        assert rival.hear("attack") == {"is": "attack", "item": "freeze", "by": 2, "victim": 1}
        assert not rival.hear("hand")["frozen"]
        phone.page.evaluate(WATCH_FOR_A_BLINDFOLD)
        rival.say("use", item="blindfold")
        assert phone.page.evaluate("felt") == ["<img src=x> blindfolded you!", "hidden"]


def test_the_usual_big_board_fits_either_way_up(phone):
    with served("--seed", "1", "--shared") as room:
        race(phone, room)
        for size in UPRIGHT, ON_ITS_SIDE:
            phone.turn_to(size)
            for x, y, width in phone.tiles().values():
                assert 34 <= width <= 2 * min(x, y, size[0] - x, size[1] - y)


def test_a_bigger_board_scrolls_with_tiles_fit_for_a_thumb(phone):
    with served("--seed", "1", "--shared", "--size", "8x16") as room:
        rival, cells = race(phone, room)
        assert min(width for _, _, width in phone.tiles().values()) >= 40
        for cell in winning_line(cells)[0]:
            tile = phone.page.locator('#tiles [data-cell="{},{}"]'.format(*cell))
            tile.scroll_into_view_if_needed()
            phone.tap((cell,))
        assert rival.hear("board")["left"] == 63


def test_a_chinese_latecomer_watches_and_a_second_tab_is_a_second_player(browser):
    with served("--players", "1") as room, closing(Phone(browser, locale="zh-CN")) as phone:
        first = Guest(room.socket)
        first.join("Ann")
        first.hear("board")
        phone.join(room.url, "小明")
        expect(phone.page.locator("#place")).to_contain_text("观战")
        expect(phone.page.locator("#rivals canvas")).to_be_visible()
        earlier, phone.page = phone.page, phone.page.context.new_page()
        phone.join(room.url, "小红")
        while len(players := first.hear("room")["players"]) < 3:
            pass
        assert [player["present"] for player in players] == [True] * 3
        earlier.close()
        phone.page.close()
        phone.page = phone.page.context.new_page()
        phone.page.goto(room.url)
        expect(phone.page.locator("#place")).to_contain_text("观战")


def test_every_text_of_the_page_is_translated_and_it_names_no_other_site():
    files = page.files(page.Style("moon", "moon"))
    setting = json.loads(files["setting.js"].body.removeprefix(b"export default ")[:-1])
    assert len(setting["colours"]) == 42 and "faces/42.png" in files
    for wording in page.wordings():
        assert setting["texts"]["zh"][wording] != wording == setting["texts"]["en"][wording]
    source = "".join(path.read_text("utf-8") for path in page.FOLDER.iterdir())
    assert re.findall(r"https?://[^\"]*", source) == ["http://www.w3.org/2000/svg"]
    assert "innerHTML" not in source


def test_words_stay_text_and_only_partners_go(phone, tmp_path):
    file = tmp_path / "words.csv"
    file.write_text("<img src=x>,图片\nresponsibility,责任\n7×8,56\U0010fffc\n", encoding="utf-8")
    with served("--seed", "1", "--faces", str(file)) as room:
        _, cells = race(phone, room)
        # Where the system has no Chinese, the game's font has to arrive first.
        expect(phone.page.locator("#tiles .word", has_text="U+10FFFC").first).to_be_visible()
        shown = set(phone.page.locator("#tiles .word").all_text_contents())
        assert shown == {"<img src=x>", "图片", "responsibility", "责任", "7×8", "56[U+10FFFC]"}
        board = Board.from_cells(cells)
        a, b, *_ = (cell for cell in board.tiles if board.word_at(cell) == "1q")
        phone.tap((a, b), (b,), *winning_line(cells)[:3])
        expect(phone.page.locator("#left")).to_have_text("9 to go")


def test_a_word_of_wide_letters_is_not_broken(phone, tmp_path):
    file = tmp_path / "words.csv"
    file.write_text("moon,WOW\nmammoth,WWW\ninternationalization,ill\n", encoding="utf-8")
    with served("--seed", "1", "--faces", str(file)) as room:
        race(phone, room)
        lines = phone.page.locator("#tiles .word").evaluate_all(
            """(words) => words.map((word) => {
                const range = document.createRange();
                range.selectNodeContents(word);
                return range.getClientRects().length;
            })"""
        )
        assert set(lines) == {1}
