import shutil

import pytest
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
    assert word_art.fit_word("responsibility", 130, 60)[0] == ["responsibility"]
    assert word_art.fit_word("照顾；照料", 110, 60)[0] == ["照顾；", "照料"]
    assert len(word_art.fit_word("internationalization", 110, 56)[0]) == 1
    lines, size = word_art.fit_word("look forward to something", 130, 60)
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


def drop(driver, folder, text, name="list.txt"):
    (folder / name).write_text(text, encoding="utf-8")
    driver.send("on_file_drop", 0, 0, [str(folder / name)])
    return driver.on(WordPage)


def test_a_doubt_has_to_be_answered_before_play(driver, tmp_path):
    page = drop(driver, tmp_path, "猫,māo,cat\n狗,gǒu,dog")
    assert "Play now" not in driver.texts()
    driver.choose("Change it", "column B")
    assert page.draft.table.words.pairs[0] == ("猫", "māo") and "Play now" in driver.texts()


def test_a_list_with_no_pairs_is_shown_so_that_a_separator_can_be_chosen(driver, tmp_path):
    page = drop(driver, tmp_path, "Hund\ndog\nKatze\ncat")
    assert "word list needs two columns" in " ".join(driver.texts())
    driver.choose("Between word and partner", "The partner is on the next line")
    assert page.draft.table.words.pairs == (("Hund", "dog"), ("Katze", "cat"))


def test_rows_are_mended_and_dropped_and_the_other_units_are_kept(driver, tmp_path):
    drop(driver, tmp_path, "Unit 1\nfig 无花果\nplum\npear 梨\nUnit 2\ncat 猫\ndog 狗", "Book.md")
    driver.choose("row 3")
    driver.type("李子")
    driver.choose("Use this pair", "drop 2", "drop 4", "restore 4", "What to play", "Unit 1")
    driver.choose("Play now")
    assert {*word_art.labels_in(driver.play.look.words).values()} == {"plum", "李子", "pear", "梨"}
    driver.app.menu()
    driver.choose("More games", "Your own tiles")
    assert [text for text in driver.texts() if "Book" in text] == ["Book"]
    driver.choose("Book", "What to play", "Unit 2")
    assert driver.on(WordPage).draft.table.words.pairs == (("cat", "猫"), ("dog", "狗"))


def test_a_long_list_scrolls_and_is_played_in_parts(driver, monkeypatch):
    text = "\n".join(f"word{n}\t词{n}" for n in range(1, 96))
    monkeypatch.setattr(driver.window, "get_clipboard_text", lambda: text)
    driver.keys(key.V, modifiers=key.MOD_CTRL)
    driver.send("on_mouse_scroll", 0, 0, 0, -1)
    assert "word12" in driver.texts() and "word3" not in driver.texts()
    driver.choose("What to play", "Rows 61 to 95")
    assert len(driver.on(WordPage).draft.table.words.pairs) == 35


def test_a_long_meaning_is_shown_whole_while_its_tile_is_picked(driver, tmp_path):
    meaning = "v. 放弃；抛弃；遗弃；使屈从"
    drop(driver, tmp_path, f"abandon\t{meaning}\ncat\t猫")
    driver.choose("Play now")
    board = driver.play.game.board
    cell = next(cell for cell in board.tiles if board.word_at(cell) == "1a")
    driver.click(cell)
    driver.wait(6, step=0.5)
    assert meaning in driver.texts()
    driver.click(cell)
    assert meaning not in driver.texts()


@pytest.mark.parametrize("word", ["很" * 18, "internationalization and so much more"])
def test_the_widest_label_is_legible_on_a_usual_tile(driver, word):
    assert word_art.fit_word(word, 140 - 0.2 * 84, 0.68 * 84)[1] >= 12


def test_no_mark_on_a_word_tile_covers_its_word(driver):
    scene = driver.start(Request(Words())).scene
    scene.marks.numbers, scene.marks.crosses = {(2, 2): 1}, [(3, 3)]
    driver.frame()
    layout = scene.layout
    for sprite, cell in zip(scene.marks._sprites[-2:], [(3, 3), (2, 2)], strict=True):
        top = layout.centre(cell)[1] + layout.tile_height / 2
        # A word takes from 10% to 78% of a tile's height. Textures have a margin.
        assert top - sprite.center_y - sprite.height * 0.4 > 0.77 * layout.tile_height
        assert top - sprite.center_y + sprite.height * 0.4 < 1.1 * layout.tile_height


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
