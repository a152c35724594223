export interface Heard {
  contexts: AudioContext[];
  /** The frequency of each live oscillator, as it starts. */
  hertz: number[];
  music?: AudioBufferSourceNode;
  /** The volumes asked of the music's channel and the effects', in that order. */
  volumes: number[];
  vibrations: number;
}

declare global {
  var heard: Heard;
}

/** Runs in the page, and notes what is asked of the real Web Audio. */
export function listenToAudio(): void {
  globalThis.heard = { contexts: [], hertz: [], volumes: [], vibrations: 0 };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      heard.contexts.push(this);
    }
  };
  const startOscillator = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) {
    if (this.context instanceof AudioContext)
      heard.hertz.push(Math.round(this.frequency.value));
    startOscillator.call(this, when);
  };
  const startBuffer = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    heard.music = this;
    startBuffer.call(this);
  };
  const glide = AudioParam.prototype.setTargetAtTime;
  AudioParam.prototype.setTargetAtTime = function (target, start, constant) {
    heard.volumes = [...heard.volumes.slice(-1), Math.round(target * 100)];
    return glide.call(this, target, start, constant);
  };
  navigator.vibrate = () => ++heard.vibrations > 0;
}

export interface LoopFigures {
  seconds: number;
  peak: number;
  /** Root mean square of the quietest and the loudest half second. */
  quietest: number;
  loudest: number;
  /** The sharpest bend of the waveform, at the seam and anywhere else. */
  seamBend: number;
  otherBend: number;
  /** Shares of the energy below 200 Hz, up to 1 kHz, up to 4 kHz, and above. */
  bands: number[];
}

/** Runs in the page, once the music has started. */
export async function measureLoop(): Promise<LoopFigures> {
  const buffer = heard.music!.buffer!;
  const samples = buffer.getChannelData(0);
  const { length, sampleRate } = buffer;
  const energy = (part: Float32Array): number =>
    part.reduce((sum, sample) => sum + sample * sample, 0);
  const bend = (at: number): number =>
    Math.abs(
      samples.at(at - 1)! - 2 * samples[at] + samples[(at + 1) % length],
    );

  const half = sampleRate / 2;
  const levels = Array.from({ length: length / half }, (_, index) =>
    Math.sqrt(
      energy(samples.subarray(index * half, (index + 1) * half)) / half,
    ),
  );
  const energyAbove = async (frequency: number): Promise<number> => {
    const studio = new OfflineAudioContext(1, length, sampleRate);
    const source = new AudioBufferSourceNode(studio, { buffer });
    // Four Butterworth stages; this Q is in decibels.
    const filter = (): AudioNode =>
      new BiquadFilterNode(studio, { type: "highpass", frequency, Q: -3 });
    [filter(), filter(), filter(), filter(), studio.destination].reduce(
      (from, to) => from.connect(to),
      source,
    );
    AudioScheduledSourceNode.prototype.start.call(source);
    return (
      energy((await studio.startRendering()).getChannelData(0)) /
      energy(samples)
    );
  };
  const above = [
    1,
    ...(await Promise.all([200, 1000, 4000].map(energyAbove))),
    0,
  ];
  return {
    seconds: buffer.duration,
    peak: samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0),
    quietest: Math.min(...levels),
    loudest: Math.max(...levels),
    seamBend: Math.max(bend(0), bend(length - 1)),
    otherBend: samples.reduce(
      (most, _, at) =>
        at > 0 && at < length - 1 ? Math.max(most, bend(at)) : most,
      0,
    ),
    bands: above.slice(1).map((share, index) => above[index] - share),
  };
}
