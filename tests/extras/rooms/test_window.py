import pytest
from arcade import key

from game.ai import solve
from game.extras.rooms import requests, server_messages
from game.extras.rooms.hosting import HOST, Envelope, Failed
from game.extras.rooms.items import ATTACKS
from game.extras.rooms.screens.room import RoomScreen
from game.extras.rooms.screens.room_state import name_of
from game.i18n import Phrase
from game.play.game import Status
from game.storage.challenges import read_challenge
from game.storage.save_format import game_to_bytes
from game.storage.saves import playable_game
from game.ui.screens.choosing.multiplayer import MultiplayerMenu
from tools.fuzz import SAMPLES
from tools.window.extras.rooms import Visitor, begin, room_of


def line_of(chair):
    return solve(chair.board, nodes=100_000, seconds=60).line


def click(driver, chair, moves):
    for move in moves:
        for cell in move:
            driver.click_at(*chair.scene.layout.centre(cell))
        driver.frame(0.1, draw=False)


def steer(driver, chair, moves):
    for move in moves:
        for row, column in move:
            down, right = row - chair.cursor[0], column - chair.cursor[1]
            driver.keys(*[key.DOWN] * down, *[key.UP] * -down)
            driver.keys(*[key.RIGHT] * right, *[key.LEFT] * -right, key.SPACE)
        driver.frame(0.1, draw=False)


@pytest.fixture
def party(driver):
    driver.choose("Play together", "Open a room")
    return driver.on(RoomScreen).party


def test_mouse_against_keyboard(driver):
    driver.choose("Play together", "Two on one computer")
    begin(driver)
    mouse, keyboard = driver.on(RoomScreen).party.chairs
    moves = line_of(mouse)
    driver.click_at(*mouse.scene.layout.centre(moves[0][0]))
    steer(driver, keyboard, moves[:-1])
    assert (mouse.selected, mouse.board.pairs_left) == (moves[0][0], 24)
    held = keyboard.hand.items
    assert set(held) & set(ATTACKS)
    driver.keys(key.KEY_1)
    driver.wait(0.3)
    assert (
        len(keyboard.hand.items) == len(held) - 1 and "got Mouse" in driver.window.messages.remark
    )
    driver.wait(4)
    mouse.selected = None
    click(driver, mouse, line_of(mouse))
    driver.wait(1)
    assert any(text.startswith("Mouse took this round") for text in driver.texts())


def test_the_host_plays_a_guest_with_every_special_tile_through_to_a_rematch(driver, party):
    guest = Visitor(room_of(driver), "{0} 小明")
    for name in "Rounds", "Rounds", "Special tiles", "Shift":
        driver.press(name, along=0.1)
    begin(driver)
    (host,) = party.chairs
    assert len({one.name for one in host.board.specials.values()}) >= 6
    for move in line_of(host):
        assert {
            cell: tile.kind for cell, tile in host.scene.tiles.items()
        }.items() >= host.board.tiles.items()
        click(driver, host, [move])
    driver.wait(1)
    assert server_messages.Over("Host") in guest.heard and {"Host wins!", "{0} 小明"} <= set(
        driver.texts()
    )
    begin(driver, "Rematch")
    assert host.board.pairs_left > 20


def test_a_pick_follows_its_tile_while_others_play_on_the_big_board(driver, party):
    guest = Visitor(room_of(driver), "Ann")
    driver.choose("Game", "Shift")
    begin(driver)
    (host,) = party.chairs
    position = host.board.position()
    move = max(host.board.moves())
    (to, picked), *_ = position.play(move).items()
    host.pick(picked)
    guest.room.hear(guest, requests.MatchRequest(*move))
    driver.wait(0.1)
    assert host.board.tiles == position.tiles and host.selected == to != picked


def test_the_host_removes_locks_and_closes(driver, party):
    room = room_of(driver)
    ann, bob = Visitor(room, "Ann"), Visitor(room, "Bob")
    driver.wait(0.5)
    driver.choose("Bob", "Remove", "Lock the room")
    assert "removed" in str(bob.heard[-1].why) and "locked" in str(Visitor(room, "B").heard[0].why)
    driver.keys(key.ESCAPE)
    driver.choose("Close the room")
    assert driver.on(MultiplayerMenu) and "closed" in str(ann.heard[-1].why)


def test_the_lobby_says_what_to_check_and_offers_the_other_address(driver, party):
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


def test_a_room_that_fails_says_so(driver, party):
    party.line.mail.append(Envelope(HOST, Failed(Phrase("The room has stopped unexpectedly."))))
    driver.wait(0.1)
    assert "The room has stopped unexpectedly." in driver.texts()
    driver.choose("Close")
    assert driver.on(MultiplayerMenu)


def test_a_win_is_sent_as_text_or_file_and_raced(driver, deal_file, home):
    board = deal_file("1 1\n2 2").game.board
    driver.clear_board(seconds_per_pair=1)
    driver.app.menu()
    driver.choose("Play together", "A challenge", "Save as a file", "Close")
    (file,) = (home / "challenges").iterdir()
    driver.window.copy("something else")
    driver.choose("Paste and race")
    assert "no challenge" in driver.window.messages.remark
    driver.choose("Copy as text")
    assert driver.window.pasted() == file.read_text().strip()
    driver.press("Paste and race")
    driver.think()
    assert driver.play.game.setup.board == board and "Your friend" in driver.texts()
    driver.wait(6)
    assert driver.play.game.status is Status.OUT_OF_TIME


def test_a_dropped_challenge_starts_a_race_that_can_be_saved_and_won(driver):
    driver.send("on_file_drop", 1, 1, [str(SAMPLES / "challenge.llk")])
    driver.think()
    driver.wait(1)
    game = driver.play.game
    assert "小明 cleared this board in 0:12" in driver.window.messages.notices[0]
    assert playable_game(game_to_bytes(game)).setup == game.setup
    driver.look_first()
    driver.clear_board()
    assert "You won the race!" in driver.texts()
    assert "Ahead by" in driver.texts()
    driver.choose("Send it back")
    assert read_challenge(driver.window.pasted(9_999)).ms == game.clock_ms


def test_a_challenge_pasted_on_the_menu_starts_its_race(driver):
    driver.window.copy("Beat this! " + (SAMPLES / "challenge.llk").read_text())
    driver.keys(key.V, modifiers=key.MOD_CTRL)
    driver.think()
    assert driver.play.game.setup.rival


def test_a_name_is_shown_without_what_no_font_has(driver):
    assert (
        name_of(server_messages.PlayerInfo(1, "Zoë \U0010fffc", 0, True, True, True, 0, 0, 0, 1))
        == "Zoë"
    )
