// Moving, mixing and counting pixels. Sums are rounded as Pillow's are, so that a picture gives the same puzzle.

// The bands named in `order`, where -1 is an opaque one. `stride` is the bytes from row to row.
export function picked(data, width, height, bands, stride, order) {
  const step = order.length;
  const out = new Uint8Array(width * height * step).fill(255);
  for (let y = 0; y < height; y++)
    for (let band = 0; band < step; band++) {
      if (order[band] < 0) continue;
      let from = y * stride + order[band];
      for (let x = 0, to = y * width * step + band; x < width; x++, to += step, from += bands) out[to] = data[from];
    }
  return out;
}

export function walked(data, _width, _height, bands, width, height, first, across, down) {
  const out = new Uint8Array(width * height * bands);
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0, from = (first + y * down) * bands; x < width; x++, from += across * bands)
      for (let band = 0; band < bands; band++) out[to++] = data[from + band];
  return out;
}

export function withAlpha(data, alpha, width, height, bands) {
  const out = picked(data, width, height, bands, width * bands, [...Array(bands).keys(), -1]);
  for (let at = 0; at < alpha.length; at++) out[at * (bands + 1) + bands] = alpha[at];
  return out;
}

export function grey(data, width, height, bands) {
  const out = new Uint8Array(width * height);
  for (let to = 0, at = 0; to < out.length; to++, at += bands)
    out[to] = (data[at] * 19595 + data[at + 1] * 38470 + data[at + 2] * 7471 + 0x8000) >> 16;
  return out;
}

export function mapped(data, _width, _height, bands, levels) {
  const out = new Uint8Array(data.length);
  for (let band = 0; band < bands; band++)
    for (let at = band; at < data.length; at += bands) out[at] = levels[band * 256 + data[at]];
  return out;
}

export function under(page, picture) {
  const out = page.slice();
  for (let at = 0; at < out.length; at += 4)
    for (let band = at, alpha = picture[at + 3]; band < at + 3; band++)
      out[band] = (picture[band] * alpha + page[band] * (255 - alpha) + 127) / 255;
  return out;
}

// Round all that is not zero; empty if nothing is.
export function bounds(data, width, height, bands) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, row = width * bands; y < height; y++) {
    let [first, last] = [0, row - 1];
    while (first < row && !data[y * row + first]) first++;
    if (first === row) continue;
    while (!data[y * row + last]) last--;
    [left, right] = [Math.min(left, Math.floor(first / bands)), Math.max(right, Math.floor(last / bands) + 1)];
    [top, bottom] = [Math.min(top, y), y + 1];
  }
  return new Uint32Array(bottom ? [left, top, right, bottom] : []);
}

export function histogram(data, _width, _height, bands) {
  const counts = new Uint32Array(256 * bands);
  for (let band = 0; band < bands; band++) for (let at = band; at < data.length; at += bands) counts[band * 256 + data[at]]++;
  return counts;
}

// Each colour and its count; empty if there are too many.
export function colours(data, _width, _height, bands, most) {
  const counts = new Map();
  for (let at = 0; at < data.length && counts.size <= most; at += bands) {
    const colour = (data[at] << 16) | (data[at + 1] << 8) | data[at + 2];
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  }
  return new Uint32Array(counts.size > most ? [] : [...counts].flat());
}
