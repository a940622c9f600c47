"""A link leads to the same deal, puzzle or riddle, and never costs a game."""

import pytest

A_GUESS = "c A r g b y A"


def test_the_offered_link_deals_the_same_board_elsewhere(visit, site):
    tab = visit()
    assert tab.offered_link() == site
    link = tab.press("m e").offered_link()
    assert link.startswith(site + "#micemen/deal-classic-")
    friend = visit(link)
    assert friend.glass().tobytes() == tab.glass().tobytes()
    assert friend.page.url == site


@pytest.mark.parametrize("link", ["micemen/puzzle-17", "codebreaker/riddle-2-5", "codebreaker/game-5x8-123"])
def test_a_link_opens_what_then_offers_it(visit, site, link):
    assert visit(f"{site}#{link}").offered_link() == f"{site}#{link}"


@pytest.mark.parametrize(
    ("keys", "link"), [(A_GUESS, "codebreaker/game-4x6-9"), ("m e X A", "micemen/deal-sprint-9")]
)
def test_it_asks_before_replacing_a_game(visit, site, keys, link):
    tab = visit().hurry().press(keys)
    before = tab.glass()
    assert tab.follow(link).screen.endswith(".confirm")
    assert tab.press("n").reload().screen != "launcher"
    assert not tab.offered_link().endswith(link)
    assert tab.follow(link).press("y").offered_link() == f"{site}#{link}"
    assert tab.glass() != before


def test_a_bad_link_gets_a_message_and_the_game_stays(visit, site):
    tab = visit().press(A_GUESS).reload()
    before = tab.glass()
    for link, reason in [
        ("chess/1", "not on this Nibblebox"),
        ("<img src=x>/<b>", "not on this Nibblebox"),
        ("codebreaker/game-4x6-0", "numbered from 1"),
        ("codebreaker/é'\"\\%00", "looks like game-"),
        ("codebreaker/" + "9" * 5000, "too long"),
    ]:
        assert tab.follow(link).screen == "notice"
        assert tab.says(reason)
        assert tab.click("OK").press("A").glass() == before
    assert tab.follow("codebreaker/%E9").says("garbled")
    assert tab.page.locator("img").count() == 0
    assert tab.follow("MiceMen/puzzle-17).").offered_link() == site + "#micemen/puzzle-17"
    assert not tab.page.get_by_role("alert").inner_text()


def test_a_games_name_alone_opens_it(visit, site):
    tab = visit(site + "#micemen")
    assert tab.glass() == visit().press("m").glass()
    assert tab.offered_link() == site + "#micemen"
