/** `npm run screenshots` puts a picture of every screen, at both sizes, in build/screenshots. */
import { built } from "../tests/command";
import { expect, test } from "../tests/player";
import { playUntil, tour } from "../tests/tour";

test("every screen @tablet", async ({ player, page }, { project }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tour(player, (screen) =>
    page.screenshot({ path: built(`screenshots/${project.name}-${screen}.png`) }),
  );
});

test("the picture that the README opens with", async ({ player, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await player.begin({ scenario: "Crum Manor", rules: "Hour", seed: 5 });
  await playUntil(player, 3, /move any/);
  await player.press("Medium cavalry 2");
  await player.press("Charge heavy cavalry 1");
  await expect(player.orders).toContainText("%");
  await page.screenshot({ path: built("screenshots/cover.png") });
});
