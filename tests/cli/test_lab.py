"""The lab command."""

import csv
import json
import signal
import subprocess
import time
from pathlib import Path

from support import COMMAND, CommandTest


def catches_interrupts(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    caught = int(status.split("SigCgt:")[1].split()[0], 16)
    return caught >> (signal.SIGINT - 1) & 1


class Lab(CommandTest):
    def results(self, *arguments):
        return self.json("lab", "crum-manor", *arguments)["results"]

    def test_any_number_of_threads_gives_the_same(self):
        arguments = ["--games", 12, "--swap", "--vary", "rally_chance=70,50", "--vary",
                     "character-a=cautious,impetuous"]
        alone = self.results(*arguments, "--threads", 1)
        self.assertEqual(self.results(*arguments, "--threads", 5), alone)
        self.assertEqual(alone[3]["options"], {"rally_chance": 50, "character-a": "impetuous"})
        self.assertEqual([sum(each["wins"].values()) for each in alone], [12] * 4)

    def test_a_battle_of_a_run_opens_by_its_seed(self):
        for seed in (3, 4):
            flags = ["--seed", seed, "--character-a", "cautious", "--set", "victory_points=60"]
            result, = self.results("--games", 1, *flags)
            end = self.events("watch", "crum-manor", *flags)[-1]
            self.assertEqual((result["wins"][end["winner"]], result["mean_turns"]),
                             (1, end["turns"]))
            self.assertEqual(result["mean_margin"], abs(end["points"]["a"] - end["points"]["b"]))

    def test_an_interrupt_keeps_the_results_so_far(self):
        words = [COMMAND, "lab", "crum-manor", "--games", "100000000", "--format", "json"]
        with subprocess.Popen(words, stdout=subprocess.PIPE) as process:
            while not catches_interrupts(process):
                time.sleep(0.01)
            process.send_signal(signal.SIGINT)
            stopped = json.load(process.stdout)
        self.assertEqual(process.returncode, 0)
        self.assertEqual(stopped["results"], self.results("--games", stopped["seeds"]))

    def test_names_stay_text_in_every_file(self):
        scenario = json.loads(self.output("show", "crum-manor"))
        scenario["name"] = scenario["sides"]["a"]["name"] = "<script>&"
        (self.folder / "<i>.json").write_text(json.dumps(scenario))
        vary = ["--games", 2, "--vary", "scenario=<i>.json,crum-manor"]
        for name in ("lab.html", "lab.csv"):
            self.assertIn("<script>& won", self.output("lab", "crum-manor", *vary, "-o", name))
        page = (self.folder / "lab.html").read_text()
        self.assertNotRegex(page, "<script|<i>")
        self.assertIn("&#60;script&#62;&#38; won", page)
        rows = list(csv.DictReader((self.folder / "lab.csv").read_text().splitlines()))
        self.assertEqual([(row["options"], row["games"]) for row in rows],
                         [("scenario=<i>.json", "2"), ("scenario=crum-manor", "2")])

    def test_bad_requests_are_refused_before_any_battle(self):
        for arguments, message in [
            (["--games", 0], "--games: must be a whole number from 1"),
            (["--a", "human"], "--a: a person cannot play in the lab"),
            (["--vary", "rally_chance"], "write it as option=value,value"),
            (["--vary", "raly_chance=1,2"], '"rally_chance"'),
            (["--vary", "character-b=bold"], "bold"),
            (["--vary", "rally_chance=" + ",".join("1" * 99)], "the limit is 36"),
            (["-o", "lab.pdf"], "name it .html, .csv, .json or .txt"),
        ]:
            self.assert_refused(["lab", "crum-manor", *arguments], message)
