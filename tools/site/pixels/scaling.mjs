// Scaling, with weights in whole numbers as Pillow has them, so that a picture gives the same puzzle.

const BITS = 22;
const sinc = (x) => (x ? Math.sin(Math.PI * x) / (Math.PI * x) : 1);
const cubic = (x) => (x < 1 ? (1.5 * x - 2.5) * x * x + 1 : x < 2 ? -0.5 * (((x - 5) * x + 8) * x - 4) : 0);
const FILTERS = {
  box: [0.5, (x) => (x > -0.5 && x <= 0.5 ? 1 : 0)],
  bicubic: [2, (x) => cubic(Math.abs(x))],
  lanczos: [3, (x) => (Math.abs(x) < 3 ? sinc(x) * sinc(x / 3) : 0)],
};

// For each new place, the first old one that it draws on, and the weights from there on.
function taps(length, start, end, count, filter) {
  const scale = Math.fround(end - start) / count;
  return Array.from({ length: count }, (_, at) => {
    const middle = start + (at + 0.5) * scale;
    if (filter === "nearest") return { first: Math.floor(middle), weights: Int32Array.of(1 << BITS) };
    const [reach, weightAt] = FILTERS[filter];
    const spread = Math.max(1, scale);
    const first = Math.max(0, Math.trunc(middle - reach * spread + 0.5));
    const last = Math.min(length, Math.trunc(middle + reach * spread + 0.5));
    const raw = Array.from({ length: last - first }, (_, tap) => weightAt((first + tap - middle + 0.5) * (1 / spread)));
    const total = raw.reduce((sum, weight) => sum + weight, 0) || 1;
    return { first, weights: Int32Array.from(raw, (weight) => (weight / total) * (1 << BITS) + Math.sign(weight) / 2) };
  });
}

function across(data, width, height, bands, columns) {
  const out = new Uint8ClampedArray(columns.length * height * bands);
  for (let y = 0, to = 0; y < height; y++)
    for (let x = 0; x < columns.length; x++) {
      const { first, weights } = columns[x];
      for (let band = 0; band < bands; band++) {
        let sum = 1 << (BITS - 1);
        for (let tap = 0, at = (y * width + first) * bands + band; tap < weights.length; tap++, at += bands)
          sum = (sum + Math.imul(data[at], weights[tap])) | 0;
        out[to++] = sum >> BITS;
      }
    }
  return new Uint8Array(out.buffer);
}

function down(data, length, rows) {
  const [out, sums] = [new Uint8ClampedArray(length * rows.length), new Int32Array(length)];
  rows.forEach(({ first, weights }, y) => {
    sums.fill(1 << (BITS - 1));
    for (let tap = 0; tap < weights.length; tap++)
      for (let x = 0, at = (first + tap) * length, weight = weights[tap]; x < length; x++) sums[x] += Math.imul(data[at + x], weight);
    for (let x = 0; x < length; x++) out[y * length + x] = sums[x] >> BITS;
  });
  return new Uint8Array(out.buffer);
}

// What is clear has no colour to lend its neighbours.
function weighed(data, bands, isUndoing) {
  const out = new Uint8ClampedArray(data);
  for (let alpha = bands - 1; alpha < data.length; alpha += bands) {
    const share = isUndoing ? 255 / (data[alpha] || 255) : data[alpha] / 255;
    for (let at = alpha - bands + 1; at < alpha; at++) out[at] = data[at] * share;
  }
  return new Uint8Array(out.buffer);
}

export function resized(data, width, height, bands, newWidth, newHeight, filter, box) {
  const [left, top, right, bottom] = box.map(Math.fround);
  const hasAlpha = bands % 2 === 0;
  if (hasAlpha) data = weighed(data, bands, false);
  data = across(data, width, height, bands, taps(width, left, right, newWidth, filter));
  data = down(data, newWidth * bands, taps(height, top, bottom, newHeight, filter));
  return hasAlpha ? weighed(data, bands, true) : data;
}

// The mean of each square of pixels. Those along the far edges may be smaller.
export function reduced(data, width, height, bands, factor) {
  const out = new Uint8Array(Math.ceil(width / factor) * Math.ceil(height / factor) * bands);
  for (let top = 0, to = 0; top < height; top += factor)
    for (let left = 0; left < width; left += factor) {
      const [right, bottom] = [Math.min(width, left + factor), Math.min(height, top + factor)];
      const count = (right - left) * (bottom - top);
      for (let band = 0; band < bands; band++) {
        let sum = count >> 1;
        for (let y = top; y < bottom; y++) for (let x = left; x < right; x++) sum += data[(y * width + x) * bands + band];
        out[to++] = (sum * Math.floor(2 ** 24 / count)) / 2 ** 24;
      }
    }
  return out;
}
