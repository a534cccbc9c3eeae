/** `npm run screenshots` puts a picture of every screen, at both sizes, in build/screenshots. */
import { built } from "../tests/command";
import { test } from "../tests/player";
import { tour } from "../tests/tour";

test("every screen @tablet", async ({ player, page }, { project }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await tour(player, (screen) =>
    page.screenshot({ path: built(`screenshots/${project.name}-${screen}.png`) }),
  );
});
