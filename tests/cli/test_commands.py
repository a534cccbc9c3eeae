"""The commands, flags and JSON that scripts rely on."""

import json

from support import CommandTest

FIELDS = {
    "start": "rules seed table units",
    "phase": "side phase",
    "stance": "side stance line rolls",
    "move": "unit x y facing distance kind rule",
    "shot": "unit target range rolls hits rule",
    "removed": "unit to",
    "placed": "unit x y facing",
    "clock": "side roll total",
    "fire_deck": "side cards volleys",
    "morale": "unit markers chance roll passed",
    "points": "side gained total",
    "order": "unit card roll qpi_before qpi result",
    "area_fire": "unit rolls losses",
    "melee": "units rolls scores",
    "end": "winner reason turns",
}


class Commands(CommandTest):
    def test_events_have_their_fields(self):
        seen = set()
        for rules in self.ids("rules"):
            events = self.events("watch", "set-piece", "--rules", rules, "--seed", 1)
            self.assertEqual((events[0]["event"], events[-1]["event"]), ("start", "end"))
            for unit in events[0]["units"]:
                self.assertLessEqual(set("id side type width depth x y facing".split()), set(unit))
            for event in events:
                wanted = {"event", "turn", "text", *FIELDS.get(event["event"], "").split()}
                self.assertLessEqual(wanted, set(event))
                self.assertNotRegex(event["text"], "[{}]")
                seen.add(event["event"])
        self.assertLessEqual(set(FIELDS), seen)

    def test_every_order_of_the_cards_names_its_line(self):
        events = self.events("watch", "crum-manor", "--seed", 2)
        orders = [event for event in events if event["event"] in ("move", "shot")]
        self.assertGreater(len(orders), 50)
        for event in orders:
            self.assertIn(event["line"], event["text"])

    def test_a_piped_game_is_saved_resumed_and_replayed(self):
        battle = ("play", "crum-manor", "--seed", 4)
        whole = self.events(*battle, typed="auto\n" * 400)
        self.output(*battle, "--save", "game.json", typed="\ufeffauto\r\nmap\r\nauto\r\n")
        self.assertEqual(self.events("resume", "game.json", "--save", "game.json",
                                     typed="auto\n" * 400), whole)
        self.assertEqual(self.events("replay", "game.json"), whole)
        self.assertIn("fought to its end", self.output("check", "game.json"))
        self.assertEqual([path.name for path in self.folder.iterdir()], ["game.json"])

    def test_the_keywords_of_play(self):
        typed = "auto\nhelp\nmap\nroster\nground\nlook pike 1\nhint\nwhy guns\nstanding\nrostr\n"
        typed += "undo\nsave\nquit\nmap\n"
        text = self.output("play", "crum-manor", "--seed", 1, typed=typed)
        for part in ("horse charge guns", "P1 pike 1", "0 of 40 points", "Rough hill: Crum Hill",
                     "The closest enemy", "would play it so", "it stood still", "officer: auto",
                     'did you mean "roster"', "taken back", "resume battle.json"):
            self.assertEqual(text.count(part), 2 if "points" in part else 1, part)
        self.assertNotIn("\033", text)

    def test_deploy_takes_a_list_a_file_or_standard_input(self):
        army = "5 infantry, 3 cavalry"
        (self.folder / "army.txt").write_text(army)
        plans = [self.json("deploy", *source, "--seed", 1, "--dice", 6, typed=army)
                 for source in ([army], army.split(), ["army.txt"], ["-"])]
        self.assertEqual((plans[0]["character"], len(plans[0]["units"])), ("impetuous", 8))
        self.assertEqual(plans, [plans[0]] * 4)

    def test_a_dash_for_a_file_to_write_is_standard_output(self) -> None:
        self.output("play", "convoy", "--save", "game.json")
        for command in ("generate --seed 1 --size 13", "report game.json", "army 3 foot"):
            self.output(*command.split(), "-o", "file")
            self.assertEqual(self.output(*command.split(), "-o", "-").splitlines(),
                             (self.folder / "file").read_text().splitlines())

    def test_roll_and_odds(self):
        roll = self.json("roll", "quality.order", "qpi=36", "--dice", 93)
        self.assertEqual((roll["outcome"], roll["rolls"], roll["qpi"]), ("fall_back", [93], 31))
        roll = self.json("roll", "clock.turn", "--dice", "3,9,3")
        self.assertEqual((roll["outcome"], roll["rolls"]), ("3", [3, 9, 3]))
        odds = self.json("odds", "hour.shot", "type=guns", "cover=yes")
        self.assertEqual(list(odds["outcomes"]), ["0", "1", "2"])
        self.assertIn("  destroyed   25.0%  " + "#" * 13 + "\n",
                      self.output("odds", "clock.rally", "--set", "rally_chance=75"))
        text = self.output("play", "set-piece", "--rules", "quality", "--seed", 2,
                           typed="auto\nodds infantry 1 advance\n")
        self.assertIn(self.output("odds", "quality.order", "qpi=70").split("\n", 1)[1], text)

    def test_a_player_s_own_deck_is_played(self):
        deck = json.loads(self.output("show", "standard"))
        deck["stance"] = [{"id": "mine", "when": "always", "stance": "retire"}]
        (self.folder / "deck.json").write_text(json.dumps(deck))
        events = self.events("watch", "crum-manor", "--deck", "deck.json")
        self.assertEqual({e["line"] for e in events if e["event"] == "stance"}, {"mine"})

    def test_bad_input_gets_one_message_and_status_2(self):
        for arguments, message in [
            ("wach crum-manor", 'did you mean "watch"'),
            ("watch", "it needs SCENARIO"),
            ("watch crum-manr", 'did you mean "crum-manor"'),
            ("watch gone.json", "gone.json: cannot read it"),
            ("watch crum-manor --sead 1", 'did you mean "--seed"'),
            ("watch crum-manor --seed -1", "--seed: must be a whole number"),
            ("watch crum-manor --dice 3,x", '--dice: "x" is not a roll'),
            ("watch crum-manor --dice 7", "falls on a d6"),
            ("watch crum-manor --format jsn", 'did you mean "json"'),
            ("watch crum-manor --set raly_chance=5", 'did you mean "rally_chance"'),
            ("watch crum-manor --deck crum-manor.json", "--deck: crum-manor.json"),
            ("watch crum-manor --save none/game.json", "none/game.json: cannot write it"),
            ("check crum-manor --seed 1", "the check command does not take it"),
            ("list scenario", 'did you mean "scenarios"'),
            ("odds clock.shoot", 'did you mean "clock.shot"'),
            ("odds clock.shot", "it needs type=VALUE"),
            ("odds clock.shot type=pike marker=1", 'did you mean "markers"'),
            ("odds clock.shot type=cavalry", "do not shoot"),
            ("odds clock.turn --rules hour", "a procedure of the Clock rules"),
            ("odds quality.order qpi=0", "qpi=0: must be from 1"),
            ("odds stance started=3 lost=4 enemy=3", "lost must not be more than started"),
            ("roll hour.shot type=pike --dice 7", "--dice: roll 1 is 7"),
            ("deploy army.txt", "army.txt: cannot read it"),
        ]:
            with self.subTest(arguments):
                self.assert_refused(arguments.split(), message)
