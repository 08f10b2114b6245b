// The loops over pixels, for ../PIL/. Each function takes bytes, then a picture's width, height and bands.

import * as basics from "./basics.mjs";
import { toJpeg } from "./jpeg.mjs";
import { fromPng } from "./png.mjs";
import { reduced, resized } from "./scaling.mjs";

const WORK = { ...basics, toJpeg, fromPng, reduced, resized };

// Python's bytes are read where they lie.
export function run(name, values, ...buffers) {
  const views = buffers.map((buffer) => buffer.getBuffer("u8"));
  try {
    const result = WORK[name](...views.map((view) => view.data), ...JSON.parse(values));
    return new Uint8Array(result.buffer, result.byteOffset, result.byteLength);
  } finally {
    for (const view of views) view.release();
  }
}
