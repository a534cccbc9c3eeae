"""A seed gives one battle, whichever compiler built the program."""

import os

from support import ROOT, CommandTest


class Compilers(CommandTest):
    def test_gcc_and_clang_save_the_same_battles(self):
        scenarios = self.ids("scenarios") + [ROOT / "tests/scenarios/country.json"]
        for rules in self.ids("rules"):
            for scenario in scenarios:
                for seed, player in enumerate(["cards", "cards", "random"]):
                    battle = ("watch", scenario, "--rules", rules, "--seed", seed, "--a", player)
                    self.output(*battle, "--save", "clang.json")
                    self.output(*battle, "--save", "gcc.json", command=os.environ["RELEASE"])
                    saves = {path.read_bytes() for path in self.folder.iterdir()}
                    self.assertEqual(len(saves), 1, battle)
