export interface Spoken {
  text: string;
  lang: string;
  rate: number;
  voice?: string;
}

declare global {
  var spoken: Spoken[];
  /** What was cut short. */
  var cancelled: string[];
  function loadVoices(): void;
}

/** Runs in the page. Its voices load late, and its utterances never end by themselves. */
export function fakeSpeech(): void {
  let voices: object[] = [];
  const synthesis = {
    speaking: false,
    pending: false,
    onvoiceschanged: (): void => {},
    getVoices: (): object[] => voices,
    speak({ text, lang, rate, voice }: SpeechSynthesisUtterance): void {
      spoken.push({ text, lang, rate, voice: voice?.name });
      this.speaking = true;
    },
    cancel(): void {
      if (this.speaking) cancelled.push(spoken[spoken.length - 1].text);
      this.speaking = false;
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", {
    writable: true,
    value: null,
  });
  globalThis.spoken = [];
  globalThis.cancelled = [];
  globalThis.loadVoices = () => {
    voices = [
      { name: "Remote", lang: "en-US", localService: false },
      { name: "Local", lang: "en-GB", localService: true },
      { name: "Lokal", lang: "de_DE", localService: true },
    ];
    synthesis.onvoiceschanged();
  };
}
