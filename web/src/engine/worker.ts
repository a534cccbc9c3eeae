import wasm from "../../../build/wasm/pikestaff.wasm?inline";
import { Library, Refusal } from "./library";
import type { Reply, Request } from "./protocol";
import { Service } from "./service";

async function start(): Promise<Service> {
  const binary = atob(wasm.slice(wasm.indexOf(",") + 1));
  return new Service(await Library.load(Uint8Array.from(binary, (byte) => byte.charCodeAt(0))));
}

const started = start();

async function answer({ id, method, parameters }: Request): Promise<Reply> {
  try {
    const service = await started;
    return { id, result: Reflect.apply(service[method], service, parameters) };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { id, error: message, refused: error instanceof Refusal };
  }
}

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  postMessage(await answer(data));
});
