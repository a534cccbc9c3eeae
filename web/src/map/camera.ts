/** The part of the drawing that is in view. */
import { computed, signal } from "@preact/signals";
import type { Field, Point } from "../engine/types";

const MOST_ZOOM = 8;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

export class Camera {
  private readonly size: Point;
  private readonly whole: Point;
  private readonly view;

  readonly viewBox = computed(() => {
    const { x, y, zoom } = this.view.value;
    const [width, height] = [this.whole.x / zoom, this.whole.y / zoom];
    return `${x - width / 2} ${y - height / 2} ${width} ${height}`;
  });

  constructor({ table, scale, margin }: Field) {
    this.size = { x: table.width * scale, y: table.depth * scale };
    this.whole = { x: this.size.x + 2 * margin * scale, y: this.size.y + 2 * margin * scale };
    this.view = signal({ x: this.size.x / 2, y: this.size.y / 2, zoom: 1 });
  }

  fit(): void {
    this.set(this.size.x / 2, this.size.y / 2, 1);
  }

  pan(by: Point): void {
    const { x, y, zoom } = this.view.value;
    this.set(x + by.x, y + by.y, zoom);
  }

  /** The point `about` stays where it is on the screen. */
  zoom(factor: number, about: Point = this.view.value): void {
    const before = this.view.value;
    const zoom = clamp(before.zoom * factor, 1, MOST_ZOOM);
    const kept = before.zoom / zoom;
    this.set(about.x + (before.x - about.x) * kept, about.y + (before.y - about.y) * kept, zoom);
  }

  /** Pans no more than it takes to have a point well in view. */
  reveal(point: Point): void {
    const { x, y, zoom } = this.view.value;
    const room = { x: (0.4 * this.whole.x) / zoom, y: (0.4 * this.whole.y) / zoom };
    if (zoom > 1) {
      this.set(
        clamp(x, point.x - room.x, point.x + room.x),
        clamp(y, point.y - room.y, point.y + room.y),
        zoom,
      );
    }
  }

  private set(x: number, y: number, zoom: number): void {
    this.view.value = { x: clamp(x, 0, this.size.x), y: clamp(y, 0, this.size.y), zoom };
  }
}
