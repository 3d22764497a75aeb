import { expect } from '@open-wc/testing';
import { notesOf, pitchOf } from '../../../src/games/white-tiles/rules/song-chart.ts';
import { SONGS } from '../../../src/games/white-tiles/rules/songs.ts';
import { afterTest, mount } from '../../support/games.js';

const RATE = 16_000;
/** The sound is examined every 10 ms, and the 100 ms after each moment compared with those before. */
const STEP = RATE / 100;
const WINDOW = 10;
/** A new note changes its pitch's amplitude by more than this, and one that dies away by less. */
const STRUCK = 0.09;
const [LOWEST, HIGHEST] = [pitchOf('C3'), pitchOf('C6')];

let tape;

/** Sends the game's sound to `tape.context`, at the times of the game's own clock. */
function record(game, seconds) {
  tape = { game, context: new OfflineAudioContext(1, Math.ceil(seconds) * RATE, RATE) };
  const { AudioContext, OscillatorNode, GainNode } = window;
  const onTape = (Node) =>
    new Proxy(Node, { construct: (_, [, options]) => new Node(tape.context, options) });
  window.OscillatorNode = onTape(OscillatorNode);
  window.GainNode = onTape(GainNode);
  window.AudioContext = class {
    state = 'running';
    async resume() {}
    async suspend() {}
    get currentTime() {
      return 1 + tape.game.time / 1000;
    }
    get destination() {
      return tape.context.destination;
    }
  };
  afterTest(() => Object.assign(window, { AudioContext, OscillatorNode, GainNode }));
}

/** How much the amplitude and the phase of one pitch change, at each step. */
function changesOf(samples, pitch) {
  const angle = (2 * Math.PI * 440 * 2 ** ((pitch - pitchOf('A4')) / 12)) / RATE;
  const sums = [];
  for (let at = 0, x = 0, y = 0; at < samples.length; at++) {
    if (at % STEP === 0) sums.push([x, y]);
    x += samples[at] * Math.cos(angle * at);
    y += samples[at] * Math.sin(angle * at);
  }
  return sums.map((now, step) => {
    const [before = now, after = now] = [sums[step - WINDOW], sums[step + WINDOW]];
    const change = [0, 1].map((axis) => after[axis] - 2 * now[axis] + before[axis]);
    return (2 * Math.hypot(...change)) / (WINDOW * STEP);
  });
}

/** Finds the notes in a recording, without knowing the song. */
function notesIn(samples) {
  const strongest = [];
  for (let pitch = LOWEST; pitch <= HIGHEST; pitch++) {
    changesOf(samples, pitch).forEach((change, step) => {
      if (!(strongest[step]?.change > change))
        strongest[step] = { pitch, change, ms: step * 10 - 1000 };
    });
  }
  const around = (step) => strongest.slice(Math.max(0, step - WINDOW), step + WINDOW);
  return strongest.filter(
    ({ change }, step) => change > STRUCK && around(step).every((near) => near.change <= change),
  );
}

describe('the audio of a song, played in time', () => {
  for (const [name, song] of Object.entries(SONGS)) {
    it(`has each note of ${name} at its pitch and its time, and no other`, async () => {
      const notes = notesOf(song);
      let rows = 0;
      const times = notes.map((note) => ((rows += note.rows) - note.rows) * song.rowMs);
      const game = await mount('white-tiles', `song="${name}" sound clock="manual"`);
      record(game, 2 + times.at(-1) / 1000);
      while (game.status !== 'over') {
        const { row, tiles } = game.state.rows.find(({ row }) => row * song.rowMs === game.time);
        const col = tiles.findIndex((tile) => ['start', 'black', 'hold'].includes(tile));
        if (col >= 0) game.act({ type: 'press', row, col });
        game.advance(song.rowMs);
      }
      const samples = (await tape.context.startRendering()).getChannelData(0);
      // The jingle of the win comes later.
      const heard = notesIn(samples).filter(({ ms }) => ms < times.at(-1) + 100);
      expect(heard.map(({ pitch }) => pitch)).to.eql(notes.map((note) => pitchOf(note.name)));
      heard.forEach(({ ms }, index) => expect(ms).to.be.closeTo(times[index], 20));
      expect(
        samples.every((sample) => Math.abs(sample) < 1),
        'it does not clip',
      ).to.equal(true);
    });
  }
});
