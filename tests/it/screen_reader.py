"""A screen reader for the tests, on the session bus that it is given.

Its arguments are the events that it listens for. It prints a line of JSON for each event, and one in answer to each
line that it reads: `tree`, `click ID` or `focus ID`.
"""

import importlib
import json
import sys
from collections.abc import Iterator
from typing import Any

# These libraries have no type information.
Gio = importlib.import_module("gi.repository.Gio")
GLib = importlib.import_module("gi.repository.GLib")


def tell(**fields: object) -> None:
    print(json.dumps(fields), flush=True)


def enable_accessibility() -> None:
    """All that Orca sets as it starts. It does not put it back."""
    bus = Gio.bus_get_sync(Gio.BusType.SESSION)

    def call(method: str, arguments: Any) -> Any:
        properties = "org.freedesktop.DBus.Properties"
        return bus.call_sync("org.a11y.Bus", "/org/a11y/bus", properties, method, arguments, None, 0, -1)

    if not call("Get", GLib.Variant("(ss)", ("org.a11y.Status", "IsEnabled")))[0]:
        call("Set", GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True))))


def walk(node: Any) -> Iterator[Any]:
    node.clear_cache()
    yield node
    for child in node:
        if child is not None:
            yield from walk(child)


def describe(node: Any) -> dict[str, object]:
    interfaces = node.get_interfaces()
    area = node.queryComponent().getExtents(1) if "Component" in interfaces else None
    return {
        "id": node.get_accessible_id(),
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "parent": node.parent.name,
        "states": [state.value_nick for state in node.getState().get_states()],
        "area": area and [area.x, area.y, area.width, area.height],
        "text": node.queryText().getText(0, -1) if "Text" in interfaces else None,
    }


def hear(event: Any) -> None:
    if event.type.startswith("object:state-changed"):
        if event.detail1:
            tell(focused=event.source.name)
    elif event.type.startswith("object:announcement"):
        tell(said=event.any_data)
    else:
        tell(described=event.any_data)


def main() -> None:
    pyatspi = importlib.import_module("pyatspi")
    enable_accessibility()
    pyatspi.Registry.registerEventListener(hear, *sys.argv[1:])

    def obey(*_: object) -> bool:
        line = sys.stdin.readline()
        if not line:
            pyatspi.Registry.stop()
            return False
        verb, _space, key = line.strip().partition(" ")
        try:
            nodes = [node for app in pyatspi.Registry.getDesktop(0) for window in app for node in walk(window)]
            if verb == "tree":
                tell(answer=[describe(node) for node in nodes])
            else:
                node = next(node for node in nodes if node.get_accessible_id() == key)
                tell(answer=node.queryAction().doAction(0) if verb == "click" else node.queryComponent().grabFocus())
        except (GLib.Error, AttributeError, LookupError, StopIteration) as error:
            # The page changed under the walk.
            print(repr(error), file=sys.stderr)
            tell(answer=None)
        return True

    GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, obey)
    pyatspi.Registry.start(gil=False)


if __name__ == "__main__":
    main()
