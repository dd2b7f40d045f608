import shutil

from arcade import key
from PIL import Image

from game.engine import Recipe
from game.extras.own_tiles.screens.album import Album
from game.extras.own_tiles.screens.word_page import WordPage
from game.extras.own_tiles.stored_lists import BUNDLED, bundled_list
from game.modes import Words
from game.modes.starting import Request
from game.play.mode_rules import ModeRules
from game.storage.tile_set_removal import stored_tile_sets
from game.storage.tile_sets import keep_tile_set
from game.ui.board import tile_art, word_art
from game.ui.kit import glyphs


def test_the_bundled_font_draws_our_lists_and_every_tone_mark(driver):
    lists = map(bundled_list, BUNDLED)
    text = "".join(word for words in lists for word in words.labels.values())
    text += "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜü×÷"
    ((font, run),) = glyphs.runs(text, 20)
    assert (font.getname()[0], run) == ("Lianliankan Sans", text)
    assert glyphs.drawable("a\U0010fffd") == "a[U+10FFFD]"


def test_long_words_wrap_at_spaces_and_stay_whole(driver):
    assert word_art.set_word("responsibility", 130, 60)[0] == ["responsibility"]
    assert word_art.set_word("照顾；照料", 110, 60)[0] == ["照顾；", "照料"]
    assert len(word_art.set_word("internationalization", 110, 56)[0]) == 1
    lines, size = word_art.set_word("look forward to something", 130, 60)
    assert " ".join(lines) == "look forward to something" and size >= 14


def test_a_dropped_list_is_played_marked_and_played_again(driver, tmp_path):
    file = tmp_path / "第三课.csv"
    file.write_bytes("单词,释义\napple,苹果\ncat,猫\ndog,狗\n".encode("gbk"))
    driver.send("on_file_drop", 0, 0, [str(file)])
    assert len(driver.on(WordPage).draft.table.words.pairs) == 3
    file.unlink()
    driver.choose("Play now")
    board, layout = driver.play.game.board, driver.play.scene.layout
    assert layout.tile_width > layout.tile_height
    cell_of = {board.word_at(cell): cell for cell in board.tiles}
    driver.click(cell_of["1q"])
    driver.click(cell_of["2a"])
    driver.clear_board()
    assert "apple – 苹果" in driver.texts() and "cat – 猫" not in driver.texts()
    driver.choose("Next round")
    assert driver.play.game.pairs_left == 15


def test_a_pasted_list_is_shown(driver, monkeypatch):
    monkeypatch.setattr(driver.window, "get_clipboard_text", lambda: "7×8\t56\r\n6×7\t42\r\n")
    driver.choose("More games", "Your own tiles", "Paste a word list")
    assert driver.on(WordPage).draft.table.words.pairs == (("7×8", "56"), ("6×7", "42"))


def test_another_column_can_hold_the_partners(driver, monkeypatch):
    text = "word,sound,meaning\napple,/ˈæpl/,苹果\ncat,/kæt/,猫"
    monkeypatch.setattr(driver.window, "get_clipboard_text", lambda: text)
    driver.choose("More games", "Your own tiles", "Paste a word list")
    assert driver.on(WordPage).draft.table.words.pairs[1] == ("cat", "猫")
    driver.choose("partner column", "column B · sound")
    assert driver.on(WordPage).draft.table.words.pairs[1] == ("cat", "/kæt/")


def test_words_mode_alone_plays_one_of_our_lists(driver):
    assert "apple" in word_art.labels_in(driver.start(Request(Words())).look.words).values()


def test_photos_are_cropped_kept_and_outlive_their_originals(driver, tmp_path):
    (folder := tmp_path / "照片").mkdir()
    for name, colour in ("a", "red"), ("b", "#f80808"), ("c", "blue"):
        Image.new("RGB", (60, 40), colour).save(folder / f"{name}.jpg")
    driver.send("on_file_drop", 0, 0, [str(folder)])
    driver.think()
    driver.frame()
    assert any("a and b look too alike" in text for text in driver.texts())
    driver.choose("b", "Remove it", "zoom")
    assert [photo.zoom > 1 for photo in driver.on(Album).photos] == [False, True]
    driver.keys(key.ESCAPE)
    driver.choose("Keep")
    shutil.rmtree(folder)
    scene = driver.start(Request(recipe=Recipe(rows=4, columns=4, kinds=4))).scene
    image = scene.texture_of(2).image
    red, _, blue, _ = image.getpixel((image.width // 2, image.height // 2))
    assert blue > 240 and red < 15
    caged = Request(recipe=Recipe(rows=4, columns=4, kinds=4), terms=ModeRules(caged_kinds=1))
    assert driver.start(caged).look.own_faces is None


def test_any_flower_matches_any_flower_where_the_faces_suffice(driver):
    driver.window.change_settings(tile_set="mahjong")
    listed = tile_art.faces("mahjong")
    for kinds, families in (36, [{"flower"}, {"season"}]), (37, []):
        play = driver.start(Request(recipe=Recipe(rows=10, columns=16, kinds=kinds)))
        found = {
            k: f for k, f in tile_art.family_faces(play.game.board, play.look).items() if f[1:]
        }
        assert [{listed[face].family for face in faces} for faces in found.values()] == families
        for kind in found:
            tiles = [tile for tile in play.scene.tiles.values() if tile.kind == kind]
            assert len({id(tile.texture) for tile in tiles}) == 4


def test_remove_them_all_deletes_the_photos_that_no_game_needs(driver, tmp_path):
    folder = driver.app.profile.data.folder
    keep_tile_set(folder, [Image.new("RGB", (9, 9), "green")])
    played = keep_tile_set(folder, [Image.new("RGB", (9, 9), "red")])
    driver.window.change_settings(photos=played)
    driver.start(Request(recipe=Recipe(rows=2, columns=2, kinds=1), faces=played))
    driver.app.menu()
    driver.choose("More games", "Your own tiles", "Photos", "Remove them all", "Delete")
    assert stored_tile_sets(folder) == {played} and not driver.window.settings.photos
    assert "unfinished game" in driver.window.messages.remark
    driver.app.resume(driver.app.profile.last_unfinished())
    driver.clear_board()
    driver.app.save_all()
    assert not stored_tile_sets(folder)
