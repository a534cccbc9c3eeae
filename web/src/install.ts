/** On a web host the page is also an app that works offline. As a file it asks for nothing. */
import icon from "../site/icon.svg?raw";

function addLink(rel: string, href: string): void {
  document.head.append(Object.assign(document.createElement("link"), { rel, href }));
}

export function install(): void {
  addLink("icon", `data:image/svg+xml,${encodeURIComponent(icon)}`);
  if (location.protocol.startsWith("http") && "serviceWorker" in navigator) {
    addLink("manifest", "manifest.webmanifest");
    addLink("apple-touch-icon", "icon.png");
    // A host that has only the one file still gives a page that works, though not offline.
    navigator.serviceWorker.register("offline-worker.js").catch(() => undefined);
  }
}
