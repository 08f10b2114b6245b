// A PNG's unpacked rows, as pixels of one byte a sample.

// The first column and row of each pass, and its steps.
const WHOLE = [[0, 0, 1, 1]];
const INTERLACED = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

function paeth(left, up, corner) {
  const a = Math.abs(up - corner);
  const b = Math.abs(left - corner);
  const c = Math.abs(left + up - 2 * corner);
  return a <= b && a <= c ? left : b <= c ? up : corner;
}

function unfilter(row, above, filter, step) {
  if (filter > 4) throw new Error("an unknown filter");
  for (let at = 0; filter && at < row.length; at++) {
    const left = at < step ? 0 : row[at - step];
    const up = above[at];
    row[at] += filter === 1 ? left : filter === 2 ? up : filter === 3 ? (left + up) >> 1 : paeth(left, up, at < step ? 0 : above[at - step]);
  }
}

function sample(row, at, depth) {
  if (depth === 8) return row[at];
  if (depth === 16) return (row[2 * at] << 8) | row[2 * at + 1];
  return (row[(at * depth) >> 3] >> (8 - depth - ((at * depth) & 7))) & ((1 << depth) - 1);
}

// `clear` has a palette's opacities, or else the one colour that is transparent.
export function fromPng(rows, palette, clear, width, height, samples, depth, bands, isInterlaced) {
  const out = new Uint8Array(width * height * bands);
  const scale = depth === 16 && samples > 1 ? 1 / 256 : 255 / (2 ** depth - 1);
  let from = 0;
  for (const [left, top, across, down] of isInterlaced ? INTERLACED : WHOLE) {
    const count = Math.ceil((width - left) / across);
    const length = Math.ceil((count * samples * depth) / 8);
    for (let y = top, above = new Uint8Array(length); count > 0 && y < height; y += down, from += 1 + length) {
      if (from + 1 + length > rows.length) throw new Error("cut short");
      const row = rows.slice(from + 1, from + 1 + length);
      unfilter(row, above, rows[from], Math.ceil((samples * depth) / 8));
      above = row;
      for (let x = 0, to = (y * width + left) * bands; x < count; x++, to += across * bands) {
        let alpha = 0;
        if (palette.length) {
          const index = sample(row, x, depth);
          for (let band = 0; band < 3; band++) out[to + band] = palette[3 * index + band];
          alpha = index < clear.length ? clear[index] : 255;
        } else
          for (let band = 0; band < samples; band++) {
            const level = sample(row, x * samples + band, depth);
            out[to + band] = level * scale;
            if (clear.length && level !== sample(clear, band, 16)) alpha = 255;
          }
        if (clear.length) out[to + bands - 1] = alpha;
      }
    }
  }
  return out;
}
