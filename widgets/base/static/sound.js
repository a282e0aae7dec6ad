// A few quiet sounds, made by the browser. A page makes them only if it has a [data-mute] button,
// whose value is "on" if the page is to be silent until someone asks for sound.

const SOUND_KEY = "illusions-sound";
// Each note is a pitch in hertz, a start and a length in seconds, a volume, and a wave.
const SOUNDS = {
  card: [[1500, 0, 0.05, 0.12, "noise"]],
  sweep: [[700, 0, 0.2, 0.07, "noise"]],
  tick: [[880, 0, 0.06, 0.03, "triangle"]],
  chime: [[784, 0, 0.3, 0.05, "sine"], [1175, 0.09, 0.45, 0.04, "sine"]],
  magic: [659, 880, 1109, 1319].map((pitch, nth) => [pitch, nth * 0.05, 0.25, 0.025, "sine"]),
  thud: [[196, 0, 0.16, 0.06, "triangle"]],
};

let audio;
let hiss;
let soundChoice = null;
const lastStart = new Map();

// Browsers that block storage throw.
try {
  soundChoice = localStorage.getItem(SOUND_KEY);
} catch {}

function soundIsOn() {
  const button = document.querySelector("[data-mute]");
  return Boolean(button) && (soundChoice ? soundChoice === "on" : button.dataset.mute !== "on");
}

function showSound() {
  const [button, on] = [document.querySelector("[data-mute]"), String(soundIsOn())];
  if (button && button.getAttribute("aria-pressed") !== on) button.setAttribute("aria-pressed", on);
}

// A browser allows sound only once the page has been touched.
function wakeAudio() {
  if (!soundIsOn() || !window.AudioContext) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
}

function voice(pitch, wave, start, end) {
  const source = wave === "noise" ? audio.createBufferSource() : new OscillatorNode(audio, { type: wave, frequency: pitch });
  if (wave === "noise") {
    if (!hiss) {
      hiss = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
      hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);
    }
    source.buffer = hiss;
  }
  source.start(start);
  source.stop(end);
  return wave === "noise" ? source.connect(new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })) : source;
}

function play(name, delay) {
  const at = audio.currentTime + delay / 1000;
  // Four cards that move together make one sound.
  if (Math.abs(at - (lastStart.get(name) ?? -1)) < 0.05) return;
  lastStart.set(name, at);
  for (const [pitch, after, length, volume, wave] of SOUNDS[name]) {
    const [start, end, fade] = [at + after, at + after + length, new GainNode(audio, { gain: 0 })];
    fade.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008).exponentialRampToValueAtTime(0.0001, end);
    voice(pitch, wave, start, end).connect(fade).connect(audio.destination);
  }
}

// After the painting, which must not wait for it.
function sound(name, delay = 0) {
  if (name && audio && !document.hidden) requestAnimationFrame(() => setTimeout(() => soundIsOn() && play(name, delay)));
}

addEventListener("pointerup", () => audio?.state === "running" || wakeAudio(), true);
addEventListener("keydown", () => audio?.state === "running" || wakeAudio(), true);
addEventListener("click", ({ target }) => {
  if (!target.closest("[data-mute]")) return;
  soundChoice = soundIsOn() ? "off" : "on";
  try {
    localStorage.setItem(SOUND_KEY, soundChoice);
  } catch {}
  showSound();
  wakeAudio();
  sound("chime");
});
addEventListener("storage", ({ key, newValue }) => {
  if (key !== SOUND_KEY) return;
  soundChoice = newValue;
  showSound();
});
