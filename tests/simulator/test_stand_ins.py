import sys

import pytest

from host_sim.errors import UserError
from host_sim.virtual.flash import Flash
from host_sim.virtual.modules.supervisor import ReloadException

KEYS = """
    keys = keypad.Keys([board.GP15, board.GP17], value_when_pressed=False, interval=0.005, {options})
    began = supervisor.ticks_ms()
    {first}
    while True:
        while event := keys.events.get():
            print("AB"[event.key_number], "down" if event.pressed else "up", event.timestamp - began)
        time.sleep(0.001)
"""
PANEL = """
    from adafruit_rgb_display.st7789 import ST7789
    class Patient(ST7789):
        def write(self, command=None, data=None):
            super().write(command, data)
            time.sleep(0.12 * (command in (0x01, 0x11)))
    pins = [digitalio.DigitalInOut(pin) for pin in ({dc}, board.GP9, board.GP12)]
    pwmio.PWMOut(board.GP13, duty_cycle=0x4000)
    panel = {driver}(busio.SPI(board.GP10, board.GP11), *pins, baudrate={hz})
"""
FOR_EVER = "while True: time.sleep(1)"


def keys(options="", first=""):
    return KEYS.format(options=options, first=first)


def panel(driver="Patient", dc="board.GP8", hz=62_500_000):
    return PANEL.format(driver=driver, dc=dc, hz=hz)


def test_keys_are_stamped_with_the_scan_that_saw_them_even_while_the_program_is_busy(program):
    handheld = program(keys(first="time.sleep(1)"))
    handheld.run("wait:12 A wait:1000")
    assert handheld.console.splitlines() == ["A down 15", "A up 75"]


def test_a_blip_between_scans_is_missed(program):
    handheld = program(keys())
    handheld.run("wait:11 down:A wait:3 up:A wait:50 down:B wait:20")
    assert handheld.console == "B down 65\n"


def test_a_debounce_threshold_waits_for_that_many_scans(program):
    handheld = program(keys("debounce_threshold=3"))
    handheld.run("wait:1 down:A wait:10 up:A wait:50 down:B wait:20")
    assert handheld.console == "B down 75\n"


def test_a_key_held_from_the_start_gives_only_its_release_unless_reset(program):
    handheld = program(keys())
    handheld.run("down:B wait:22 up:B wait:20")
    assert handheld.console == "B up 25\n"
    handheld = program(keys(first="keys.reset()"))
    handheld.run("down:B wait:20")
    assert handheld.console == "B down 0\n"


def test_a_full_queue_drops_the_newest_events(program):
    handheld = program(keys(first="time.sleep(5); print(keys.events.overflowed)"))
    handheld.run("wait:1" + " A" * 32 + " B wait:2000")
    overflowed, *events = handheld.console.splitlines()
    assert (overflowed, len(events), {event[0] for event in events}) == ("True", 64, {"A"})


def test_a_pin_has_one_owner_at_a_time(program):
    handheld = program("""
        with digitalio.DigitalInOut(board.GP2): pass
        pwmio.PWMOut(board.GP2)
        print("taken")
        keypad.Keys([board.GP2], value_when_pressed=False)
    """)
    with pytest.raises(UserError, match="GP2 in use"):
        handheld.idle()
    assert handheld.console.startswith("taken\nTraceback") and handheld.crashed
    assert 'code.py", line 6' in handheld.console.splitlines()[2]


def test_ticks_wrap_after_65_seconds(program):
    handheld = program("for _ in 1, 2: time.sleep(65.535 if _ == 1 else 0.002); print(supervisor.ticks_ms())")
    handheld.wait(66_000)
    assert handheld.console.split()[:2] == [str(2**29 - 1), "1"]


def test_the_display_library_reaches_the_glass_if_it_keeps_the_waits(program):
    handheld = program(panel() + "    panel.fill(0x07E0)")
    handheld.idle()
    assert handheld.glass().getcolors() == [(320 * 240, (0, 252, 0))]
    assert handheld.panel.brightness == pytest.approx(0.25, abs=0.001)
    assert not handheld.panel.faults


def test_the_display_library_as_it_comes_is_too_hasty(program):
    handheld = program(panel("ST7789"))
    handheld.idle()
    assert "0x11 came" in handheld.panel.faults[0]
    assert handheld.glass().getbbox() is None


def test_a_wrong_pin_draws_nothing(program):
    handheld = program(panel(dc="board.GP7") + "    panel.fill(0x07E0)")
    handheld.idle()
    assert handheld.glass().getbbox() is None


def test_spi_takes_wire_time_at_the_rate_that_the_chip_can_make(program):
    handheld = program(
        panel(hz=60_000_000) + "    t = time.monotonic_ns(); panel.write(None, bytes(125_000))\n"
        "    print((time.monotonic_ns() - t) // 1_000_000)"
    )
    handheld.idle()
    assert handheld.console.startswith("32\n")


def test_idle_outlasts_drawing_with_shorter_gaps(program):
    handheld = program(panel() + "    for n in range(9): panel.pixel(n, 0, 0); time.sleep(0.29); print(n)")
    handheld.idle()
    assert "8" in handheld.console
    assert handheld.now_ms == pytest.approx(handheld.panel.last_byte_at / 1e6 + 300)


def test_until_goes_on_from_its_last_match_and_gives_up(program):
    handheld = program("for _ in 1, 2: time.sleep(1); print('tick')")
    handheld.run("until:tick until:tick%0D%0A")
    assert 2000 <= handheld.now_ms <= 2002
    with pytest.raises(UserError, match="still waiting for the console to print 'tick' after 60 s"):
        handheld.until("tick")


def test_the_speaker_and_the_battery(program):
    handheld = program("""
        battery, usb = analogio.AnalogIn(board.VOLTAGE_MONITOR), digitalio.DigitalInOut(board.VBUS_SENSE)
        speaker = pwmio.PWMOut(board.GP22, variable_frequency=True)
        for speaker.frequency in 440, 660:
            speaker.duty_cycle = 0x8000
            print(round(battery.value * 9.9 / 65535, 2), usb.value)
            time.sleep(1)
    """)
    handheld.wait(500)
    handheld.battery_volts, handheld.usb = 3.1, True
    handheld.wait(1000)
    assert handheld.console == "4.5 False\n3.1 True\n"
    assert (handheld.tones, handheld.tone) == ([440, 660], 660)


def test_a_cycle_keeps_flash_and_held_buttons_but_no_module(program):
    handheld = program(f"""
        from nibblebox.core import dice
        b = digitalio.DigitalInOut(board.GP17); b.switch_to_input(digitalio.Pull.UP)
        print(microcontroller.nvm[0], hasattr(dice, "mark"), b.value)
        microcontroller.nvm[0] = dice.mark = 7
        try:
            {FOR_EVER}
        finally:
            microcontroller.nvm[0] = 99
    """)
    handheld.run("wait:10 down:B cycle wait:10")
    assert handheld.console == "255 False True\n7 False False\n"


def test_a_power_cut_in_a_write_stops_everything_until_a_cycle(program):
    flash = Flash()
    flash.cut_after(2)
    handheld = program(
        """
        try: microcontroller.nvm[0:4] = b"abcd"
        finally: microcontroller.nvm[8] = 0
        print("written")
        """,
        flash=flash,
    )
    handheld.idle()
    assert (flash.image[:9], handheld.powered, handheld.console) == (b"ab" + b"\xff" * 7, False, "")
    handheld.run("cycle until:written")
    assert flash.image[:4] == b"abcd" and not handheld.crashed


def test_ctrl_c_stops_the_program_and_ctrl_d_or_a_reload_starts_it(program):
    handheld = program(f"digitalio.DigitalInOut(board.GP2); print('started')\n{FOR_EVER}")
    handheld.run("until:started type:%03 until:KeyboardInterrupt")
    assert not (handheld.running or handheld.crashed)
    handheld.run("type:%04 until:started")
    handheld.throw(ReloadException())
    handheld.until("started")
    assert handheld.running and not handheld.crashed


def test_the_hosts_own_ctrl_c_is_not_swallowed(program):
    with pytest.raises(KeyboardInterrupt):
        program("raise KeyboardInterrupt").wait(1)


def test_the_firmware_and_the_host_do_not_share_modules(program):
    from nibblebox.core import dice

    before = dict(sys.modules)
    one, other = (program(f"import nibblebox.core.dice\n{FOR_EVER}") for _ in range(2))
    one.wait(1)
    other.wait(1)
    assert len({dice, one.module("nibblebox.core.dice"), other.module("nibblebox.core.dice")}) == 3
    assert sys.modules == before


@pytest.mark.parametrize(
    "line", ["import typing", "import host_sim", "from nibblebox import nothing", "open('log.txt', 'w')"]
)
def test_what_a_board_cannot_do_fails_here_too(program, line):
    handheld = program(line)
    handheld.wait(1)
    assert isinstance(handheld.failure, ImportError | OSError)


def test_usb_cdc_gives_the_bytes_that_stdin_would_change(program):
    handheld = program("""
        from usb_cdc import console
        time.sleep(1)
        a, b = bytearray(1), bytearray(1)
        print(console.in_waiting, console.readinto(a), sys.stdin.readinto(b), a + b, console.read(9))
    """)
    handheld.run("wait:1 type:%0D%0D%0D%0A until:done")
    assert handheld.console.startswith(r"4 1 1 bytearray(b'\r\n') b'\r\n'")


def test_random_repeats_only_with_a_seed(program):
    def numbers(**options):
        handheld = program("import random; print([random.randrange(1000) for _ in range(9)])", **options)
        handheld.until("]")
        return handheld.console

    assert numbers(seed=1) == numbers(seed=1) != numbers() != numbers()


def test_a_seed_gives_the_numbers_that_it_gave_on_circuitpython(program):
    handheld = program("""
        from random import choice, getrandbits, randint, random, randrange, seed, uniform
        seed(42)
        print(getrandbits(32), randrange(8), randrange(100, 0, -7), randint(-5, 5), choice("abcde"), end=" ")
        print(int(uniform(0, 1000)), int(1000 * random()))
    """)
    handheld.wait(1)
    assert handheld.console.startswith("2003356 4 51 5 c 232 260\n")
