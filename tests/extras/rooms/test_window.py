import pytest
from arcade import key
from PIL import Image

from game.ai import solve
from game.extras.rooms import requests, server_messages
from game.extras.rooms.hosting import HOST, Envelope, Failed
from game.extras.rooms.items import Item
from game.extras.rooms.screens.room import RoomScreen
from game.extras.rooms.screens.room_state import name_of
from game.i18n import Phrase
from game.storage.tile_sets import keep_tile_set
from game.ui.screens.choosing.multiplayer import MultiplayerMenu
from tools.window.extras.rooms import Visitor, begin, room_of


def line_of(local):
    return solve(local.board, nodes=100_000, seconds=60).line


def click(driver, local, moves):
    for move in moves:
        for cell in move:
            driver.click_at(*local.scene.layout.centre(cell))
        driver.frame(0.1, draw=False)


def steer(driver, local, moves):
    for move in moves:
        for row, column in move:
            down, right = row - local.cursor[0], column - local.cursor[1]
            driver.keys(*[key.DOWN] * down, *[key.UP] * -down)
            driver.keys(*[key.RIGHT] * right, *[key.LEFT] * -right, key.SPACE)
        driver.frame(0.1, draw=False)


@pytest.fixture
def state(driver):
    driver.choose("Play together", "Open a room")
    return driver.on(RoomScreen).state


def test_mouse_against_keyboard(driver):
    driver.choose("Play together", "Two on one computer")
    begin(driver)
    mouse, keyboard = driver.on(RoomScreen).state.local_players
    moves = line_of(mouse)
    driver.click_at(*mouse.scene.layout.centre(moves[0][0]))
    steer(driver, keyboard, moves[:-1])
    assert (mouse.selected, mouse.board.pairs_left) == (moves[0][0], 24)
    held = keyboard.hand.items
    assert Item.FREEZE in held
    driver.keys(key.KEY_1 + keyboard.items.index(Item.FREEZE))
    driver.wait(0.3)
    assert (
        len(keyboard.hand.items) == len(held) - 1 and "got Mouse" in driver.window.messages.remark
    )
    driver.wait(4)
    mouse.selected = None
    click(driver, mouse, line_of(mouse))
    driver.wait(1)
    assert any(text.startswith("Mouse took this round") for text in driver.texts())


def test_the_host_plays_a_guest_with_every_special_tile_through_to_a_rematch(driver, state):
    guest = Visitor(room_of(driver), "{0} 小明")
    for name in "Rounds", "Rounds", "Special tiles", "Shift":
        driver.press(name, along=0.1)
    begin(driver)
    (host,) = state.local_players
    assert len({one.name for one in host.board.specials.values()}) >= 6
    for move in line_of(host):
        assert {
            cell: tile.kind for cell, tile in host.scene.tiles.items()
        }.items() >= host.board.tiles.items()
        click(driver, host, [move])
    driver.wait(1)
    assert server_messages.Over("Host") in guest.received and {"Host wins!", "{0} 小明"} <= set(
        driver.texts()
    )
    begin(driver, "Rematch")
    assert host.board.pairs_left > 20


def test_a_pick_follows_its_tile_while_others_play_on_the_big_board(driver, state):
    guest = Visitor(room_of(driver), "Ann")
    driver.choose("Game", "Shift")
    begin(driver)
    (host,) = state.local_players
    position = host.board.position()
    move = max(host.board.moves())
    (to, picked), *_ = position.play(move).items()
    host.pick(picked)
    guest.room.receive(guest, requests.MatchRequest(*move))
    driver.wait(0.1)
    assert host.board.tiles == position.tiles and host.selected == to != picked


def test_the_host_removes_locks_and_closes(driver, state):
    room = room_of(driver)
    ann, bob = Visitor(room, "Ann"), Visitor(room, "Bob")
    driver.wait(0.5)
    driver.choose("Bob", "Remove", "Lock the room")
    assert "removed" in str(bob.received[-1].why) and "locked" in str(
        Visitor(room, "B").received[0].why
    )
    driver.keys(key.ESCAPE)
    driver.choose("Close the room")
    assert driver.on(MultiplayerMenu) and "closed" in str(ann.received[-1].why)


def test_the_lobby_says_what_to_check_and_offers_the_other_address(driver, state):
    assert "192.0.2.17:8642/k7m2xq9d" in driver.texts() and "firewall" not in str(driver.texts())
    driver.wait(21, step=0.5)
    driver.press("address")
    assert "192.0.2.200:8642/k7m2xq9d" in driver.texts() and "firewall" in str(driver.texts())


def test_the_keyboard_keeps_its_place_while_guests_arrive(driver):
    driver.choose("Play together")
    driver.keys(key.ENTER)
    driver.wait(0.5)
    Visitor(room_of(driver), "Ann")
    driver.wait(0.5)
    assert "Ann" in driver.texts() and driver.window.input.focused.name == "Start"


def test_a_room_that_fails_says_so(driver, state):
    state.connection.inbox.append(
        Envelope(HOST, Failed(Phrase("The room has stopped unexpectedly.")))
    )
    driver.wait(0.1)
    assert "The room has stopped unexpectedly." in driver.texts()
    driver.choose("Close")
    assert driver.on(MultiplayerMenu)


def test_family_photos_go_to_guests_only_when_chosen_for_that_room(driver, home):
    photos = keep_tile_set(home, [Image.new("RGB", (9, 9), (n, 0, 0)) for n in range(14)])
    driver.window.change_settings(photos=photos, shows_photos=True)
    for _ in range(2):
        driver.app.menu()
        driver.choose("Play together", "Open a room")
        assert not room_of(driver).photos and not driver.on(RoomScreen).look.own_faces
        driver.press("My photos")
        driver.wait(0.1)
        assert len(room_of(driver).photos) == 14 and driver.on(RoomScreen).look.own_faces


def test_the_teacher_sees_the_missed_words_saves_them_and_deals_them(driver, home):
    rounds = pytest.importorskip("game.extras.own_tiles.rounds")
    words = rounds.WordList("", tuple((f"q{n}", f"a{n}") for n in range(30)))
    driver.app.push(RoomScreen(driver.app, True, rounds.stored_source(words, home)))
    driver.wait(0.1)
    begin(driver)
    (host,) = driver.on(RoomScreen).state.local_players
    board = host.board
    first = next(cell for cell in board.tiles if board.word_at(cell).endswith("q"))
    wrong = next(
        c for c in board.tiles if board.word_at(c).endswith("a") and board[c] != board[first]
    )
    click(driver, host, [(first, wrong)])
    assert driver.window.messages.remark == "Those two do not go together."
    click(driver, host, line_of(host))
    driver.wait(1)
    driver.look_first()
    driver.choose("Missed words")
    assert {f"q{board[first] - 1}", f"a{board[first] - 1}"} <= set(driver.texts())
    driver.choose("Save the table", "Close")
    (file,) = (home / "lessons").iterdir()
    assert len(file.read_text("utf-8-sig").splitlines()) == 1 + 12
    begin(driver, "Play these words")
    assert board[first] in host.board.kind_counts


def test_a_hint_lets_go_of_the_picked_tile(driver, state):
    begin(driver)
    (host,) = state.local_players
    host.pick((1, 1))
    host.receive(server_messages.HintMessage(line_of(host)[0]))
    assert host.selected is None


def test_a_name_is_shown_without_what_no_font_has(driver):
    assert (
        name_of(server_messages.PlayerInfo(1, "Zoë \U0010fffc", 0, True, True, True, 0, 0, 0, 1))
        == "Zoë"
    )


def test_no_miniature_comes_up_before_its_name(driver, state):
    for number in range(12):
        Visitor(room_of(driver), f"Guest {number}")
    driver.choose("role")
    driver.press("Start")
    driver.until(lambda: state.miniatures)
    for _ in range(3):
        names = {text for text in driver.texts() if text.startswith("Guest")}
        plates = state.miniatures.plates_to_paint()
        for _ in range(60):
            driver.window.ui.update_views(0)
        assert state.miniatures.shown <= plates
    assert state.miniatures.shown == len(names) == 12
