// Writes a baseline JPEG, grey or in full-resolution colour, with Huffman codes made for the picture.

// The standard's steps for brightness and for colour, at a quality of 50.
const STEPS = [
  [
    16, 11, 10, 16, 24, 40, 51, 61, 12, 12, 14, 19, 26, 58, 60, 55, 14, 13, 16, 24, 40, 57, 69, 56, 14, 17, 22, 29, 51, 87, 80, 62,
    18, 22, 37, 56, 68, 109, 103, 77, 24, 35, 55, 64, 81, 104, 113, 92, 49, 64, 78, 87, 103, 121, 120, 101, 72, 92, 95, 98, 112, 100, 103, 99,
  ],
  [17, 18, 24, 47, 99, 99, 99, 99, 18, 21, 26, 66, 99, 99, 99, 99, 24, 26, 56, 99, 99, 99, 99, 99, 47, 66, ...Array(38).fill(99)],
];
// How red, green and blue make each band, and what centres it on zero.
const MIXES = [[0.299, 0.587, 0.114, -128], [-0.168736, -0.331264, 0.5, 0], [0.5, -0.418688, -0.081312, 0]];
const diagonal = (at) => (at >> 3) + (at & 7);
const ZIGZAG = [...Array(64).keys()].sort((a, b) => diagonal(a) - diagonal(b) || (diagonal(a) % 2 ? a - b : b - a));
const [, C1, C2, C3, C4, C5, C6, C7] = Array.from({ length: 8 }, (_, at) => Math.cos((at * Math.PI) / 16) / 2);
const [END_OF_BLOCK, SIXTEEN_ZEROS, SPARE] = [0, 0xf0, 256];

// The cosine transform of each row, written as a column, so that twice does a whole block.
function transform(from, to) {
  for (let row = 0, at = 0; row < 8; row++, at += 8) {
    const s0 = from[at] + from[at + 7], s1 = from[at + 1] + from[at + 6], s2 = from[at + 2] + from[at + 5], s3 = from[at + 3] + from[at + 4];
    const d0 = from[at] - from[at + 7], d1 = from[at + 1] - from[at + 6], d2 = from[at + 2] - from[at + 5], d3 = from[at + 3] - from[at + 4];
    to[row] = C4 * (s0 + s1 + s2 + s3);
    to[row + 8] = C1 * d0 + C3 * d1 + C5 * d2 + C7 * d3;
    to[row + 16] = C2 * (s0 - s3) + C6 * (s1 - s2);
    to[row + 24] = C3 * d0 - C7 * d1 - C1 * d2 - C5 * d3;
    to[row + 32] = C4 * (s0 - s1 - s2 + s3);
    to[row + 40] = C5 * d0 - C1 * d1 + C7 * d2 + C3 * d3;
    to[row + 48] = C6 * (s0 - s3) - C2 * (s1 - s2);
    to[row + 56] = C7 * d0 - C5 * d1 + C3 * d2 - C1 * d3;
  }
}

// Every block of every band, in the order of the file.
function quantised(data, width, height, bands, steps) {
  const out = new Int16Array(Math.ceil(width / 8) * Math.ceil(height / 8) * bands * 64);
  const [block, half, next] = [new Float64Array(64), new Float64Array(64), bands > 1 ? 1 : 0];
  for (let top = 0, to = 0; top < height; top += 8)
    for (let left = 0; left < width; left += 8)
      for (let band = 0; band < bands; band++) {
        const [red, green, blue, shift] = MIXES[band];
        for (let at = 0; at < 64; at++) {
          const from = (Math.min(height - 1, top + (at >> 3)) * width + Math.min(width - 1, left + (at & 7))) * bands;
          block[at] = red * data[from] + green * data[from + next] + blue * data[from + 2 * next] + shift;
        }
        transform(block, half);
        transform(half, block);
        for (let at = 0, own = steps[band && 1]; at < 64; at++) out[to++] = Math.floor(block[ZIGZAG[at]] / own[at] + 0.5);
      }
  return out;
}

// Calls `put` with each symbol, and the number that follows it in as many bits as the symbol's low half says.
// Table 0 is for a block's mean, and table 1 for the rest; 2 and 3 are the same for colour.
function scan(blocks, bands, put) {
  const means = [0, 0, 0];
  const size = (value) => 32 - Math.clz32(Math.abs(value));
  for (let start = 0, band = 0; start < blocks.length; start += 64, band = (band + 1) % bands) {
    const table = band ? 2 : 0;
    put(table, size(blocks[start] - means[band]), blocks[start] - means[band]);
    means[band] = blocks[start];
    let zeros = 0;
    for (let at = start + 1; at < start + 64; at++) {
      if (!blocks[at]) zeros++;
      else {
        for (; zeros > 15; zeros -= 16) put(table + 1, SIXTEEN_ZEROS, 0);
        put(table + 1, (zeros << 4) | size(blocks[at]), blocks[at]);
        zeros = 0;
      }
    }
    if (zeros) put(table + 1, END_OF_BLOCK, 0);
  }
}

// No code may be over 16 bits, so rare symbols count as commoner until none is. A spare one takes the code of all ones.
function huffman(counts, least = 1) {
  const used = [...counts.keys()].filter((symbol) => counts[symbol]);
  const [lengths, codes] = [new Uint8Array(SPARE + 1), new Uint16Array(SPARE)];
  const trees = [[0, [SPARE]], ...used.map((symbol) => [Math.max(least, counts[symbol]), [symbol]])];
  while (trees.length > 1) {
    const [one, other] = trees.sort((a, b) => a[0] - b[0]).splice(0, 2);
    trees.push([one[0] + other[0], [...one[1], ...other[1]]]);
    for (const symbol of trees.at(-1)[1]) lengths[symbol]++;
  }
  if (Math.max(...lengths) > 16) return huffman(counts, least * 2);
  used.sort((a, b) => lengths[a] - lengths[b]);
  used.forEach((symbol, at) => (codes[symbol] = at && (codes[used[at - 1]] + 1) << (lengths[symbol] - lengths[used[at - 1]])));
  const tally = Array.from({ length: 16 }, (_, at) => used.filter((symbol) => lengths[symbol] === at + 1).length);
  const bits = used.reduce((sum, symbol) => sum + counts[symbol] * (lengths[symbol] + (symbol & 15)), 0);
  return { lengths, codes, bits, listing: [...tally, ...used] };
}

function heading(width, height, bands, steps, tables) {
  const word = (value) => [value >> 8, value & 255];
  const segment = (marker, ...body) => [0xff, marker, ...word(body.length + 2), ...body];
  const each = (describe) => [bands, ...[0, 1, 2].slice(0, bands).flatMap((band) => [band + 1, ...describe(band && 1)])];
  return [
    [0xff, 0xd8],
    segment(0xe0, ...new TextEncoder().encode("JFIF"), 0, 1, 1, 0, 0, 1, 0, 1, 0, 0),
    ...steps.map((own, at) => segment(0xdb, at, ...own)),
    segment(0xc0, 8, ...word(height), ...word(width), ...each((colour) => [0x11, colour])),
    ...tables.map(({ listing }, at) => segment(0xc4, ((at & 1) << 4) | (at >> 1), ...listing)),
    segment(0xda, ...each((colour) => [colour * 0x11]), 0, 63, 0),
  ].flat();
}

export function toJpeg(data, width, height, bands, quality) {
  const percent = quality < 50 ? Math.floor(5000 / quality) : 200 - 2 * quality;
  const scaled = (step) => Math.min(255, Math.max(1, Math.round((step * percent) / 100)));
  const steps = STEPS.slice(0, bands).map((own) => ZIGZAG.map((at) => scaled(own[at])));
  const blocks = quantised(data, width, height, bands, steps);
  const counts = Array.from({ length: 2 * steps.length }, () => new Uint32Array(SPARE));
  scan(blocks, bands, (table, symbol) => counts[table][symbol]++);
  const tables = counts.map((own) => huffman(own));
  const head = heading(width, height, bands, steps, tables);
  const out = new Uint8Array(head.length + 4 + 2 * Math.ceil(tables.reduce((sum, { bits }) => sum + bits, 0) / 8));
  out.set(head);
  let [end, waiting, held] = [head.length, 0, 0];
  const write = (value, length) => {
    waiting = ((waiting & 255) << length) | (value & ((1 << length) - 1));
    for (held += length; held >= 8; held -= 8) if ((out[end++] = (waiting >> (held - 8)) & 255) === 255) end++; // a zero follows
  };
  scan(blocks, bands, (table, symbol, value) => {
    write(tables[table].codes[symbol], tables[table].lengths[symbol]);
    write(value < 0 ? value - 1 : value, symbol & 15);
  });
  write(255, 7);
  out.set([0xff, 0xd9], end);
  return out.subarray(0, end + 2);
}
