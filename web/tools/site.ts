/** Finishes the site with its service worker and the licences of what is built in. Its front page is
 * the whole program, so a copy of that is the one file that players are given. */
import { appendFileSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithEsbuild } from "vite";
import { dependencies } from "../package.json";

const WORKER = "src/offline-worker.ts";

function licenceOf(name: string, folder: string): string {
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each)) ?? "LICENSE";
  return `${name}\n\n${readFileSync(join(folder, file), "utf8").replace(/--+/g, "-")}`;
}

function licences(): string {
  const all = Object.keys(dependencies).map((name) => licenceOf(name, join("node_modules", name)));
  const jansson = licenceOf("jansson", process.env.JANSSON_SOURCE ?? "../build/jansson");
  return `<!--\nThis file includes the following.\n\n${[jansson, ...all].join("\n\n")}\n-->\n`;
}

export function site(singleFile: string): Plugin {
  return {
    name: "site",
    async writeBundle({ dir = "." }): Promise<void> {
      const { code } = await transformWithEsbuild(readFileSync(WORKER, "utf8"), WORKER);
      writeFileSync(join(dir, "offline-worker.js"), code);
      appendFileSync(join(dir, "index.html"), licences());
      copyFileSync(join(dir, "index.html"), singleFile);
    },
  };
}
