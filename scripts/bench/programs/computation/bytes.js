// Bytes and big numbers: a checksum, a hash, LZW, Base64, an image filter, primes and digits of pi.
const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, n) => {
  for (let bit = 0; bit < 8; bit++) n = n & 1 ? 0xedb88320 ^ (n >>> 1) : n >>> 1;
  return n;
});
function crc32(bytes) {
  let crc = 0xffffffff;
  for (const byte of bytes) crc = CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8);
  return (~crc >>> 0).toString(16);
}

function hash({ buffer }) {
  const view = new DataView(buffer);
  let state = 0x811c9dc5;
  for (let offset = 0; offset + 4 <= view.byteLength; offset += 4) {
    state = Math.imul(state ^ view.getUint32(offset, true), 0xcc9e2d51);
    state = (state << 15) | (state >>> 17);
  }
  return state >>> 0;
}

function compress(bytes) {
  const codes = new Map();
  const output = [];
  let prefix = bytes[0];
  bytes.subarray(1).forEach((byte) => {
    const key = prefix * 256 + byte;
    if (codes.has(key)) return void (prefix = codes.get(key));
    output.push(prefix);
    codes.set(key, 256 + codes.size);
    prefix = byte;
  });
  return Uint16Array.from([...output, prefix]);
}

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
function base64(bytes) {
  let text = '';
  for (let i = 0; i + 2 < bytes.length; i += 3) {
    const word = (bytes[i] << 16) | (bytes[i + 1] << 8) | bytes[i + 2];
    text += DIGITS[word >> 18] + DIGITS[(word >> 12) & 63] + DIGITS[(word >> 6) & 63] + DIGITS[word & 63];
  }
  return text;
}

function blur(image, width) {
  const weights = new Float32Array([1, 2, 1, 2, 4, 2, 1, 2, 1]).map((weight) => weight / 16);
  const result = new Uint8ClampedArray(image.length);
  for (let i = width + 1; i < image.length - width - 1; i++) {
    let sum = 0;
    for (let k = 0; k < 9; k++) sum += weights[k] * image[i + (((k / 3) | 0) - 1) * width + (k % 3) - 1];
    result[i] = sum;
  }
  return result;
}

function powerModulo(base, exponent, modulus) {
  let result = 1n;
  for (; exponent > 0n; exponent >>= 1n, base = (base * base) % modulus) {
    if (exponent & 1n) result = (result * base) % modulus;
  }
  return result;
}
function nextPrime(n) {
  while (![2n, 3n, 5n].every((base) => powerModulo(base, n - 1n, n) === 1n)) n += 2n;
  return n;
}

function digitsOfPi(count) {
  let [q, r, t, digits] = [1n, 180n, 60n, ''];
  for (let i = 2n; digits.length < count; i++) {
    const u = 3n * (3n * i + 1n) * (3n * i + 2n);
    const digit = (q * (27n * i - 12n) + 5n * r) / (5n * t);
    [q, r, t] = [10n * q * i * (2n * i - 1n), 10n * u * (q * (5n * i - 2n) + r - digit * t), t * u];
    digits += digit;
  }
  return digits;
}

const WIDTH = 160;
const image = new Uint8Array(WIDTH * WIDTH).map((_, i) => ((i % WIDTH) ^ (i / WIDTH)) & 0xf8);
const blurred = blur(image, WIDTH);
console.log(crc32(blurred), hash(blurred), compress(blurred).length, base64(blurred).slice(9000, 9016));
console.log(`${nextPrime(10n ** 40n + 1n)}`, `${nextPrime(2n ** 31n + 1001n)}`, digitsOfPi(600).slice(-10));
