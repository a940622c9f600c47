import ctypes
import io
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from host_sim.cli import main
from host_sim.virtual.flash import Flash
from host_sim.virtual.handheld import Handheld
from host_sim.window import desktop, keyboard
from host_sim.window.layout import Layout
from host_sim.window.recorder import Recorder
from host_sim.window.simulator import Simulator
from host_sim.window.speaker import square_wave
from nibblebox.core.packing import unpack
from tests.firmware.player import Player, saves_on
from tests.firmware.scenes import SCENES
from tests.making.games import made, playing

# Prints each press as the firmware's own hardware layer understands it while a push is awaited.
REPORTER = """
    from nibblebox.hal import buttons, console, panel, speaker
    panel.fill(0, 0, panel.WIDTH, 240, bytes((0, 0x1F)))
    panel.light(100)
    x = 0
    while True:
        if (key := buttons.poll(True) or console.poll()) not in (None, "KEYBOARD", "BUTTONS"):
            print(key)
            panel.fill(x, 0, 8, 8, bytes((0xF8, 0)))
            x = (x + 8) % 240
            speaker.play(bytes((81, 20)))
        speaker.tick()
        time.sleep(0.002)
"""


class Desk:
    def __init__(self, handheld, scale):
        self.handheld = handheld
        self.layout = Layout(handheld.wiring)
        self.simulator = Simulator(handheld, scale)
        self.wait(300)

    def wait(self, ms):
        for _ in range(ms // 10):
            self.simulator.tick(10)

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, details))

    def key(self, key, unicode="", mod=0, scancode=0):
        self.post(pygame.KEYDOWN, key=key, unicode=unicode, mod=mod, scancode=scancode)
        self.post(pygame.KEYUP, key=key, scancode=scancode)

    def presses(self):
        self.wait(1200)
        return self.handheld.console.split()

    def picture(self):
        self.wait(100)
        surface = self.simulator.view.window.get_surface()
        return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


@pytest.fixture(autouse=True)
def no_real_devices(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")


@pytest.fixture
def open_desk(program):
    with desktop.display():
        yield lambda board="diy", scale=1: Desk(program(REPORTER, board=board), scale)


def test_a_burst_of_keys_arrives_whole_and_in_order(open_desk):
    desk = open_desk()
    for key in pygame.K_RIGHT, pygame.K_RIGHT, pygame.K_UP, pygame.K_RETURN, pygame.K_BACKSPACE, pygame.K_TAB:
        desk.key(key)
    desk.key(pygame.K_ESCAPE)
    for letter in "O iN?é":
        desk.key(ord(letter), letter)
    desk.key(pygame.K_q, "q", mod=pygame.KMOD_LGUI)
    desk.key(pygame.K_LSHIFT)
    assert desk.presses() == ["RIGHT", "RIGHT", "UP", "A", "B", "Y", "ESC", "o", "A", "X", "n", "?"]


def test_z_and_x_are_held_as_a_and_b_in_a_real_time_game_alone(tmp_path):
    game = made(tmp_path, "def press(self, key): print(key)\ndef release(self, key): print('up')")
    with desktop.display(), playing(game) as player:
        desk = Desk(player, 1)
        desk.wait(600)
        desk.post(pygame.KEYDOWN, key=pygame.K_z, unicode="z", mod=0, scancode=pygame.KSCAN_Z)
        desk.key(pygame.K_x, "X", scancode=pygame.KSCAN_X)
        assert desk.presses()[-3:] == ["A", "B", "up"] and player.held == {"A"}
        desk.post(pygame.KEYUP, key=pygame.K_z, scancode=pygame.KSCAN_Z)
        desk.key(pygame.K_ESCAPE)
        desk.wait(600)
        desk.key(pygame.K_z, "z", scancode=pygame.KSCAN_Z)
        desk.wait(600)
        assert player.screen == "demo.pause"


def test_a_layout_with_other_letters_types_what_a_us_keyboard_has_in_that_place(open_desk):
    desk = open_desk()
    for character, place in zip("ьЙψ;éà", "MQCQ20", strict=True):  # Russian, Greek, French
        desk.key(ord(character), character, scancode=getattr(pygame, f"KSCAN_{place}"))
    assert desk.presses() == list("mqcq20")


def test_a_layout_with_our_letters_types_its_own(open_desk, monkeypatch):
    monkeypatch.setattr(keyboard, "_place_of", lambda letter: pygame.KSCAN_X)  # Dvorak's Q
    desk = open_desk()
    desk.key(pygame.K_a, "a", scancode=pygame.KSCAN_Q)
    desk.key(pygame.K_QUOTE, "'", scancode=pygame.KSCAN_Q)
    desk.key(pygame.K_7, "?", pygame.KMOD_LSHIFT, pygame.KSCAN_7)
    assert desk.presses() == ["a", "'", "?"]


def test_the_number_pad_has_arrows_unless_num_lock_is_on(open_desk):
    desk = open_desk()
    for key in pygame.K_KP8, pygame.K_KP2, pygame.K_KP4, pygame.K_KP6:
        desk.key(key)
    desk.key(pygame.K_KP8, "8", pygame.KMOD_NUM)
    assert desk.presses() == ["UP", "DOWN", "LEFT", "RIGHT", "8"]


@pytest.mark.parametrize("name", ["UP", "RIGHT"])
@pytest.mark.parametrize("taps_a_second", [15, 40])
def test_it_keeps_up_with_fast_hands(open_desk, name, taps_a_second):
    desk = open_desk()
    for _ in range(150):
        desk.key(getattr(pygame, f"K_{name}"))
        desk.simulator.tick(1000 / taps_a_second)
    assert len(desk.handheld.console.split()) >= 150 - 3
    assert desk.presses() == [name] * 150


@pytest.mark.skipif(sys.platform != "linux", reason="finds pygame's own SDL through /proc")
@pytest.mark.parametrize("mapped", [False, True])
def test_a_gamepad_works_whether_or_not_sdl_knows_it(open_desk, monkeypatch, mapped):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    desk = open_desk()
    sdl = ctypes.CDLL(next(w for w in Path("/proc/self/maps").read_text().split() if "/libSDL2-" in w))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(sdl.SDL_JoystickAttachVirtual(int(mapped), 2, 15, 1)))
    desk.wait(50)
    moves = [("Button", number, 1) for number in range(4)] + [("Axis", 0, -32768), ("Axis", 1, 32767)]
    moves.append(("Button", pygame.CONTROLLER_BUTTON_DPAD_UP, 1) if mapped else ("Hat", 0, pygame.HAT_UP))
    for part, number, value in moves:
        for position in value, 0:
            getattr(sdl, f"SDL_JoystickSetVirtual{part}")(pad, number, position)
            desk.wait(100)
    assert desk.presses() == ["A", "B", "X", "Y", "LEFT", "DOWN", "UP"]


def test_the_footer_names_the_keys_of_whatever_is_in_the_players_hands():
    with desktop.display(), Player("pi-bonnet", flash=SCENES["codebreaker-play"][0]()) as player:
        desk = Desk(player, 1)

        def named():
            desk.wait(400)
            return [name for name in ("{Bksp}", "{B}") if player.sees(name)]

        assert named() == ["{Bksp}"]
        desk.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=pygame.CONTROLLER_BUTTON_X)  # it types
        assert named() == ["{B}"]
        desk.key(pygame.K_LEFT)  # it works a pin
        assert named() == ["{Bksp}"]
        desk.key(pygame.K_F5)
        assert named() == ["{Bksp}"]


def test_a_held_arrow_repeats_only_where_the_firmware_lets_it(open_desk):
    desk = open_desk()
    desk.post(pygame.KEYDOWN, key=pygame.K_UP, unicode="", mod=0, scancode=pygame.KSCAN_UP)
    assert desk.presses() == ["UP"]
    desk.post(pygame.WINDOWFOCUSLOST)
    desk.post(pygame.KEYDOWN, key=pygame.K_LEFT, unicode="", mod=0, scancode=pygame.KSCAN_LEFT)
    assert desk.presses().count("LEFT") > 3
    assert desk.handheld.held == {"LEFT"}


def test_each_button_can_be_clicked_and_lights_while_down(open_desk):
    desk = open_desk("pico-lcd13", scale=2)
    at_rest = desk.picture()
    for name, box in desk.layout.buttons.items():
        desk.post(pygame.MOUSEBUTTONDOWN, button=1, pos=[2 * along for along in box.centre])
        assert desk.picture().crop(box.pixels(2)) != at_rest.crop(box.pixels(2))
        assert desk.handheld.held == {name}
        desk.post(pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))
        assert desk.picture().crop(box.pixels(2)) == at_rest.crop(box.pixels(2))
    assert desk.presses() == ["UP", "DOWN", "LEFT", "RIGHT", "A", "A", "B", "X", "Y"]


def test_a_gamepad_works_even_for_buttons_that_the_board_lacks(open_desk):
    desk = open_desk("pi-bonnet")
    for button in pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_GUIDE:
        desk.post(pygame.CONTROLLERBUTTONDOWN, instance_id=0, button=button)
        desk.post(pygame.CONTROLLERBUTTONUP, instance_id=0, button=button)
    for lean in 5000, 23_000, 20_000, 23_000, -32_768:
        desk.post(pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTY, value=lean)
    desk.post(pygame.JOYDEVICEREMOVED, instance_id=0)
    assert desk.presses() == ["A", "Y", "DOWN", "UP"]
    assert not desk.handheld.held


def test_the_glass_is_scaled_by_whole_numbers_and_centred(open_desk):
    desk = open_desk()
    desk.key(pygame.K_RETURN)
    desk.simulator.view.window.size = 2 * desk.layout.width + 100, 2 * desk.layout.height + 60
    left, top, right, bottom = desk.layout.glass.pixels(2)
    shown = desk.picture().crop((left + 50, top + 30, right + 50, bottom + 30))
    assert shown.tobytes() == desk.handheld.glass().resize((640, 480), Image.Resampling.NEAREST).tobytes()
    desk.handheld.panel.brightness = 0.1
    assert 50 < desk.picture().getpixel((left + 200, top + 200))[2] < 125


def test_the_footer_explains_a_dark_screen(open_desk):
    desk = open_desk()
    footer = desk.layout.footer.pixels(1)
    awake = desk.picture().crop(footer).tobytes()
    desk.handheld.panel.asleep = True
    asleep = desk.picture().crop(footer).tobytes()
    desk.handheld.type("\x03")
    assert len({awake, asleep, desk.picture().crop(footer).tobytes()}) == 3


def test_a_tone_sounds_for_as_long_as_the_firmware_holds_it(open_desk):
    desk = open_desk()
    assert not pygame.mixer.get_busy()
    desk.key(pygame.K_RETURN)
    desk.wait(50)
    assert pygame.mixer.Channel(0).get_sound().get_raw() == square_wave(880)
    assert np.abs(np.fft.rfft(np.frombuffer(square_wave(880), np.int16), 44_100)).argmax() == 880
    desk.wait(300)
    for _ in range(500):  # the fade runs on SDL's own thread
        if pygame.mixer.get_busy():
            pygame.time.wait(10)
    assert not pygame.mixer.get_busy()


def test_it_plays_with_no_audio_device(open_desk, monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    desk = open_desk()
    desk.key(pygame.K_RETURN)
    assert (desk.presses(), pygame.mixer.get_init(), capfd.readouterr().err) == (["A"], None, "")


def test_function_keys_save_pictures_and_cycle_the_power(open_desk, tmp_path):
    desk = open_desk()
    for key in pygame.K_F2, pygame.K_F2, pygame.K_F3, pygame.K_RETURN, pygame.K_RETURN, pygame.K_F3:
        desk.key(key)
        desk.wait(200)
    assert len(list(tmp_path.glob("nibblebox-*.png"))) == 2
    with Image.open(next(tmp_path.glob("nibblebox-*.gif"))) as gif:
        assert (gif.size, gif.n_frames) == ((640, 480), 3)
    desk.key(pygame.K_F5)
    desk.wait(10)
    assert desk.handheld.now_ms == 10


@pytest.mark.parametrize("with_case", [False, True])
def test_a_recording_has_the_real_timing_and_the_exact_pixels(with_case):
    with Handheld(seed=3) as handheld:
        handheld.idle()
        began, recorder = handheld.now_ms, Recorder(handheld, scale=1, with_case=with_case)
        handheld.run("wait:200 DOWN idle type:m idle type:e idle")
        recorder.save("play.gif")
        with Image.open("play.gif") as gif:
            durations = [frame.info["duration"] for frame in ImageSequence.Iterator(gif)]
            area = Layout(handheld.wiring).glass.pixels(1) if with_case else (0, 0, 320, 240)
            assert gif.convert("RGB").crop(area).tobytes() == handheld.glass().tobytes()
        assert len(durations) >= 4
        assert sum(durations) == pytest.approx(handheld.now_ms - began, abs=50)


def test_the_window_keeps_its_saves_in_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)])
    assert main([]) == 0
    assert (tmp_path / "data/saves.bin").stat().st_size == 4096


def test_closing_the_window_saves_a_real_time_game(tmp_path, monkeypatch):
    game = made(tmp_path, "STATE = ['score']\ndef tick(self):\n    self.score += 1\n    print('ticked')")
    printed = io.StringIO()
    monkeypatch.setattr(sys, "stdout", printed)
    monkeypatch.setattr(
        pygame.event, "get", lambda: [pygame.Event(pygame.QUIT)] * ("ticked" in printed.getvalue())
    )
    assert main(["play", "--game", str(game), "--saves", str(tmp_path / "kept.bin")]) == 0
    block = saves_on(Flash((tmp_path / "kept.bin").read_bytes())).shelf("demo").block()
    assert unpack(block)[2] == {"score": printed.getvalue().count("ticked")}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_names_headless(tmp_path):
    bare = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "SDL_KMSDRM_DEVICE_INDEX": "99"}
    command = [sys.executable, "-m", "host_sim", "play"]
    result = subprocess.run(command, env=bare, capture_output=True, text=True, timeout=120)
    (line,) = (result.stdout + result.stderr).splitlines()
    assert result.returncode == 1 and "no display" in line and "--headless" in line
