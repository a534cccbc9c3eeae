/** Finishes the site with its service worker. Its front page is the whole program, so a copy of that
 * is the one file that players are given. */
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithEsbuild } from "vite";

const WORKER = "src/offline-worker.ts";

export function site(singleFile: string): Plugin {
  return {
    name: "site",
    async writeBundle({ dir = "." }): Promise<void> {
      const { code } = await transformWithEsbuild(readFileSync(WORKER, "utf8"), WORKER);
      writeFileSync(join(dir, "offline-worker.js"), code);
      copyFileSync(join(dir, "index.html"), singleFile);
    },
  };
}
