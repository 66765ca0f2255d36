"""A private X screen with a window manager, and the measurements that can be taken of a program on it."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

T = TypeVar("T")


def until(probe: Callable[[], T | None], pause: float = 0.005) -> T:
    give_up = time.monotonic() + 60
    while not (found := probe()):
        if time.monotonic() > give_up:
            raise TimeoutError(probe)
        time.sleep(pause)
    return found


@dataclass
class Stage:
    home: Path
    env: dict[str, str]

    def tool(self, *words: object) -> bytes:
        return subprocess.run([str(word) for word in words], env=self.env, capture_output=True, check=False).stdout

    @contextmanager
    def process(self, *words: object, **env: str) -> Iterator[subprocess.Popen[bytes]]:
        quiet = subprocess.DEVNULL
        child = subprocess.Popen([str(word) for word in words], env=self.env | env, stdout=quiet, stderr=quiet)
        try:
            yield child
        finally:
            child.terminate()
            with suppress(subprocess.TimeoutExpired):
                child.wait(2)
            child.kill()
            child.wait()

    def windows(self) -> set[str]:
        return {line.split()[0] for line in self.tool("wmctrl", "-l").decode(errors="replace").splitlines()}

    def pixels(self, window: str) -> bytes:
        return self.tool("xwd", "-silent", "-id", window)[8192:]

    @contextmanager
    def program(self, *words: object, **env: str) -> Iterator["Program"]:
        """Starts a program, and waits until its window shows more than a loading screen's few colours."""
        known, started = self.windows(), time.monotonic()
        with self.process(*words, **env) as child:
            window = until(lambda: self.windows() - known).pop()

            def has_picture() -> bool:
                dump = self.pixels(window)
                return len(set(memoryview(dump[: len(dump) // 4 * 4]).cast("I")[::89])) > 100

            until(has_picture, pause=0.02)
            yield Program(self, child.pid, window, time.monotonic() - started)


@dataclass
class Program:
    stage: Stage
    pid: int
    window: str
    launch_seconds: float

    def cpu_percent(self, seconds: float = 6) -> float:
        def nanoseconds() -> int:
            return sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{self.pid}/task").glob("*/schedstat"))

        before = nanoseconds()
        time.sleep(seconds)
        return (nanoseconds() - before) / seconds / 1e7

    def memory_mib(self) -> float:
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20

    def pixels(self) -> bytes:
        return self.stage.pixels(self.window)

    def seconds_to_change(self, act: Callable[[], object]) -> float:
        """From `act` until a picture that was still is another."""
        before, start = self.pixels(), time.monotonic()
        act()
        until(lambda: self.pixels() != before)
        return time.monotonic() - start

    def seconds_to_settle(self, act: Callable[[], object]) -> float:
        """From `act` until the last change to the picture, after which it has stayed still for two seconds."""
        last, start = self.pixels(), time.monotonic()
        changed = start
        act()
        while time.monotonic() < changed + 2:
            time.sleep(0.01)
            if (now := self.pixels()) != last:
                last, changed = now, time.monotonic()
        return changed - start

    def keys(self, *keys: str) -> None:
        self.stage.tool("xdotool", "key", *keys)

    def focus(self) -> None:
        self.stage.tool("wmctrl", "-ia", self.window)

    def minimise(self) -> None:
        self.stage.tool("xdotool", "windowminimize", self.window)
        time.sleep(1.5)


@contextmanager
def open_stage() -> Iterator[Stage]:
    with ExitStack() as cleanup:
        home = Path(cleanup.enter_context(TemporaryDirectory()))
        server = subprocess.Popen("Xvfb -displayfd 1 -screen 0 1400x1000x24 -nolisten tcp -noreset".split(), stdout=-1)
        cleanup.callback(server.terminate)
        assert server.stdout
        env = {"PATH": os.environ["PATH"] + ":/usr/games", "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
        stage = Stage(home, env | {"DISPLAY": f":{int(server.stdout.readline())}", "SDL_AUDIODRIVER": "dummy"})
        cleanup.enter_context(stage.process("openbox"))
        until(lambda: stage.tool("wmctrl", "-m"))
        stage.tool("xdotool", "mousemove", 0, 0)
        yield stage
