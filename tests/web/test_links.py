"""A link leads to the same deal, puzzle or riddle, and never costs a game."""

import re

from host_sim.virtual.flash import Flash
from nibblebox.core.micemen.deal import deal
from nibblebox.core.micemen.options import SPRINT
from tests.firmware.mice_men import MiceMenPlayer
from tests.firmware.player import MICE_MEN, saves_on
from tests.firmware.positions import after
from tests.web.tab import UPRIGHT

A_GUESS = "c A r g b y A"
SPRINT_7, BLUE_WINS = deal(7, SPRINT), bytes((34, 5, 23, 15, 18, 6, 18, 10))


class Friend(MiceMenPlayer):
    """Reads the board and pushes as in the simulator, but in a tab."""

    def __init__(self, tab):
        self.tab, self.glass = tab.hurry(), tab.glass

    def press(self, keys=""):
        self.tab.press(keys)
        return self

    def receive(self, link):
        self.tab.follow(link.partition("#")[2])
        return self


def test_two_friends_play_a_whole_game_by_link(visit, site):
    red = Friend(visit()).press("s a ESC m LEFT d 7 A t").push(BLUE_WINS[0])
    sent = [red.tab.offered_link()]
    assert "Mice Men, Sprint 7: your turn, as Blue" in red.tab.page.locator("#share").text_content()
    blue = Friend(visit(sent[0], UPRIGHT))
    assert blue.tab.screen == "micemen.confirm"
    blue.press("A")
    for played, move in enumerate(BLUE_WINS[1:], 1):
        player, other = (blue, red) if played % 2 else (red, blue)
        assert player.shows(after(SPRINT_7, BLUE_WINS[:played]))
        sent.append(player.push(move).tab.offered_link())
        if played == 4:
            assert red.receive(sent[-1][:-3]).tab.says("cut short")
            assert red.press("A").receive(sent[1]).sees("old link")
            assert red.press("A").tab.offered_link() == sent[-1]
            assert saves_on(Flash(red.tab.stored())).shelf(MICE_MEN).kept().moves == BLUE_WINS[:5]
        other.receive(sent[-1])
    assert blue.sees("Blue wins!")
    assert red.tab.screen == "micemen.review" and red.sees("Blue won")
    assert all(re.fullmatch("[A-Za-z0-9-]+", link.removeprefix(site + "#micemen/")) for link in sent)


def test_the_offered_link_deals_the_same_board_elsewhere(visit, site):
    tab = visit()
    assert tab.offered_link() == site
    link = tab.press("m e").offered_link()
    assert link.startswith(site + "#micemen/deal-classic-")
    friend = visit(link)
    assert friend.glass().tobytes() == tab.glass().tobytes()
    assert friend.page.url == site


def test_a_link_opens_what_then_offers_it(visit, site):
    tab = visit(site + "#micemen")
    assert (tab.screen, tab.offered_link()) == ("micemen.opening", site + "#micemen")
    for link in "micemen/puzzle-17", "codebreaker/riddle-2-5", "codebreaker/game-5x8-123":
        assert tab.follow(link).offered_link() == f"{site}#{link}"


def test_it_asks_before_replacing_a_game(visit, site):
    tab = visit().hurry()
    for keys, link in (A_GUESS, "codebreaker/game-4x6-9"), ("ESC m e UP", "micemen/deal-sprint-9"):
        game = link.partition("/")[0]
        moves = saves_on(Flash(tab.press(keys).stored())).shelf(game).kept().moves
        assert moves and tab.follow(link).screen.endswith(".confirm")
        assert saves_on(Flash(tab.press("n").stored())).shelf(game).kept().moves == moves
        assert tab.follow(link).press("y").offered_link() == f"{site}#{link}"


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
        assert tab.press("A").glass() == before
        assert not tab.page.get_by_role("alert").inner_text()
    assert tab.follow("codebreaker/%E9").says("garbled")
    assert tab.page.locator("img").count() == 0
    assert tab.follow("MiceMen/puzzle-17).").offered_link() == site + "#micemen/puzzle-17"
    assert not tab.page.get_by_role("alert").inner_text()
