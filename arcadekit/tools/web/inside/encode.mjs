// node encode.mjs ENCODER JOBS
// Turns each job's 16-bit samples into OGG Vorbis, in a file beside them.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";

const QUALITY = 2;
const FRAMES_AT_ONCE = 16384;
// Chromium drops the last block of a short file, and a loop that lost its end would click.
const SILENT_FRAMES_AT_END = 2048;

const [folder, jobs] = process.argv.slice(2);
// Its other forms need packages of their own. This one is a plain script, which sets a global.
runInThisContext(readFileSync(join(folder, "dist/umd/WasmMediaEncoder.min.js"), "utf8"));
const { createEncoder } = globalThis.WasmMediaEncoder;
const encoder = await createEncoder("audio/ogg", readFileSync(join(folder, "wasm/ogg.wasm")));

for (const [file, channels, sampleRate] of JSON.parse(readFileSync(jobs, "utf8"))) {
  const samples = new Int16Array(new Uint8Array(readFileSync(file)).buffer);
  const pieces = [];
  encoder.configure({ channels, sampleRate, vbrQuality: QUALITY, oggSerialNo: 1 });
  for (let at = 0; at < samples.length; at += FRAMES_AT_ONCE * channels) {
    const length = Math.min(FRAMES_AT_ONCE, (samples.length - at) / channels);
    const planes = Array.from({ length: channels }, (_, channel) =>
      Float32Array.from({ length }, (_, i) => samples[at + i * channels + channel] / 32768),
    );
    pieces.push(Buffer.from(encoder.encode(planes)));
  }
  const silence = Array.from({ length: channels }, () => new Float32Array(SILENT_FRAMES_AT_END));
  pieces.push(Buffer.from(encoder.encode(silence)));
  writeFileSync(`${file}.ogg`, Buffer.concat([...pieces, encoder.finalize()]));
}
