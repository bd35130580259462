// Decodes Ogg Vorbis. The first message is the address of the decoder's script. Each later one is
// a file, and is answered on its port with the samples, or with null.

self.onmessage = (/** @type {MessageEvent<string>} */ { data: library }) => {
  importScripts(library);
  self.onmessage = async ({ data: file, ports: [answerTo] }) => {
    answerTo.postMessage(await decode(file).catch(() => null));
  };
};

/** @param {ArrayBuffer} file */
async function decode(file) {
  const { OggVorbisDecoder } = Reflect.get(self, "ogg-vorbis-decoder");
  const decoder = new OggVorbisDecoder();
  await decoder.ready;
  const { channelData, sampleRate } = await decoder.decodeFile(new Uint8Array(file));
  decoder.free();
  return { channelData, sampleRate };
}
