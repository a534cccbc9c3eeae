"""The web command, with a page of the test's own beside a copy of the program."""

import os
import shutil

from support import COMMAND, CommandTest

PAGE = "<!doctype html><title>Pikestaff – a page</title>\n"


class Web(CommandTest):
    def setUp(self) -> None:
        super().setUp()
        self.program = shutil.copy(COMMAND, self.folder)
        self.page = self.folder / "pikestaff.html"
        self.page.write_text(PAGE)

    def open_with(self, script: str) -> str:
        browser = self.folder / "browser"
        browser.write_text(f"#!/bin/sh\n{script}\n")
        browser.chmod(0o755)
        environment = {**os.environ, "BROWSER": str(browser), "PATH": str(self.folder)}
        return self.output("web", command=self.program, env=environment)

    def test_it_writes_the_page_out(self) -> None:
        self.output("web", "-o", "copy.html", command=self.program)
        self.assertEqual((self.folder / "copy.html").read_text(), PAGE)
        self.assertEqual(self.output("web", "-o", "-", command=self.program), PAGE)

    def test_it_gives_the_page_to_the_browser(self) -> None:
        self.assertIn("Opened", self.open_with('echo "$1" >opened'))
        self.assertEqual((self.folder / "opened").read_text(), f"{self.page}\n")

    def test_with_no_browser_it_says_which_file_to_open(self) -> None:
        self.assertIn(f"Open this file in one: {self.page}", self.open_with("exit 1"))

    def test_it_says_what_is_wrong(self) -> None:
        self.assert_refused(["web", "-o", "nowhere/copy.html"], "nowhere/copy.html: cannot write",
                            command=self.program)
        self.page.unlink()
        self.assert_refused(["web"], '"scripts/run web" builds it', command=self.program)
