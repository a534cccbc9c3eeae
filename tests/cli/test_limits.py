"""The limits of docs/formats.md: a file at each is taken, and one past it is refused."""

import json
import math
import os
import resource

from support import CommandTest

MB = 1 << 20


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (512 * MB, 512 * MB))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


# The sanitizers reserve terabytes, so only the release build can run under a cap on memory.
CAPPED = {"command": os.environ["RELEASE"], "preexec_fn": cap}


def scenario(units=160, pieces=200, points=64, width=240):
    def wood(number):
        x, y = 10 + 11 * (number % 20), 40 + 15 * (number // 20)
        turns = [math.tau * corner / points for corner in range(points)]
        return {"kind": "wood", "points": [[x + 3 * math.cos(t), y + 3 * math.sin(t)]
                                           for t in turns]}
    side = {"units": [{"type": "infantry", "count": units - 60}, {"type": "cavalry", "count": 60}]}
    return json.dumps({"format": "pikestaff-scenario", "version": 1,
                       "table": {"width": width, "depth": 240},
                       "terrain": [wood(number) for number in range(pieces)],
                       "sides": {"a": side, "b": side}})


class Limits(CommandTest):
    def refuse_each(self, command, cases):
        for text, message in cases:
            with self.subTest(message):
                self.assert_refused([command, "-"], message, typed=text, **CAPPED)

    def test_a_scenario_at_every_limit_is_deployed_saved_and_opened(self):
        (self.folder / "big.json").write_text(scenario())
        self.output("play", "big.json", "--rules", "hour", "--b", "human", "--seed", 1,
                    "--save", "game.json", typed="auto\nauto\n", **CAPPED)
        self.assertIn("in turn 1", self.output("check", "game.json", **CAPPED))

    def test_a_scenario_past_a_limit_is_refused(self):
        self.refuse_each("check", [
            (scenario(units=161), "sides.a.units[1]: this takes the side past the limit of 160"),
            (scenario(units=10**12), "sides.a.units[0].count: must be from 1 to 160"),
            (scenario(pieces=201), "terrain: has 201 items, but must have at most 200"),
            (scenario(points=65), "terrain[0].points: has 65 items, but must have at most 64"),
            (scenario(width=241), "table.width: must be from 12 to 240, not 241"),
        ])

    def test_json_past_a_limit_is_refused_before_it_fills_the_memory(self):
        self.refuse_each("check", [
            ("[" * 32 + "]" * 32, "top level: must be an object"),
            ('["' + "[" * 99 + '\\"' + "{" * 99 + '"]', "top level: must be an object"),
            ("\n" + "[" * 33 + "]" * 33, "line 2: it is nested deeper than the limit of 32"),
            ('{"a":' * MB, "nested deeper than the limit"),
            ("[" + "{}," * 3_000_000 + "{}]", "more than the limit of 5 million values"),
        ])

    def test_a_file_with_no_end_is_refused(self):
        self.assert_refused(["check", "/dev/zero"], "larger than the limit of 64 MB", **CAPPED)
        self.assert_refused(["army", "/dev/zero"], "larger than the limit of 1 MB", **CAPPED)

    def test_an_army_list_of_any_shape_is_soon_dealt_with(self):
        many = 50_000
        self.refuse_each("army", [
            ("100 pike, 61 horse", "past the limit of 160 units"),
            ("type" + "," * 256 + "late\npike" + "," * 256 + "1", "row 2: column 257 is past"),
            ("\r" * (MB - 1) + "x", f"line {MB}"),
            ("type" + "," * many + "\n" * many + "clubmen", f"row {many + 1}"),
        ])
