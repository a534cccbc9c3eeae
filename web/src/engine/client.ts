/** The page's end of the line to a worker. Calls are answered in the order that they are made. */
import { Refusal } from "./library";
import type { Method, Reply, Request } from "./protocol";
import type { Service } from "./service";
import EngineWorker from "./worker?worker&inline";

export class Engine {
  private readonly worker = new EngineWorker();
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private calls = 0;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.waiting.get(data.id)?.(data);
      this.waiting.delete(data.id);
    };
  }

  close(): void {
    this.worker.terminate();
  }

  async call<Name extends Method>(
    method: Name,
    ...parameters: Parameters<Service[Name]>
  ): Promise<ReturnType<Service[Name]>> {
    const request: Request = { id: this.calls++, method, parameters };
    const reply = await new Promise<Reply>((resolve) => {
      this.waiting.set(request.id, resolve);
      this.worker.postMessage(request);
    });
    if ("error" in reply) {
      throw reply.refused ? new Refusal(reply.error) : new Error(reply.error);
    }
    return reply.result as ReturnType<Service[Name]>;
  }
}

export const engine = new Engine();
