// Compiled in a project that has installed the tarball. It is never run.
import 'tile-arcade';
import { createGame, verify } from 'tile-arcade/engine';
import type {} from 'tile-arcade/react';

type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;
/** `typeOf(value).is<Type>()` compiles only if that is exactly the value's type. */
declare function typeOf<Actual>(value: Actual): {
  is<Expected>(...mismatch: Same<Actual, Expected> extends true ? [] : [never]): void;
};

const game = document.querySelector('game-2048')!;
typeOf(game.state.grid).is<number[][]>();
typeOf(game.size).is<number>();
typeOf(game.act({ type: 'move', direction: 'left' })).is<boolean>();
// @ts-expect-error That is an action of mines.
game.act({ type: 'reveal', row: 0, col: 0 });
// @ts-expect-error The score can only be read.
game.score = 1;
game.size = '5';
game.undo = null;
// @ts-expect-error A size is a number or text.
game.size = true;

const mines = document.createElement('mine-field');
typeOf(mines.state.minesLeft).is<number>();
mines.act({ type: 'reveal', row: 0, col: 0 });

game.addEventListener('score', (event) => typeOf(event.detail.score).is<number>());
document.addEventListener('gameover', (event) => typeOf(event.detail.replay).is<string>());
window.addEventListener('win', (event) => typeOf(event.detail.time).is<number>());

const played = createGame('game-2048', { seed: 'abc', size: 4 });
typeOf(played.state.grid).is<number[][]>();
const verdict = verify(played.replay);
if (verdict.ok) typeOf(verdict.score).is<number>();
// @ts-expect-error There is no such game.
createGame('chess');

export const accepted = [
  <game-2048 size={5} undo="off" storage-key="a" className="wide" lang="zh" />,
  <mine-field noGuess={false} ongameover={(event) => typeOf(event.detail.won).is<boolean>()} />,
  <mine-field
    ongamequit={(event) => typeOf(event.detail.id).is<string>()}
    ontimechange={(event) => typeOf(event.detail.time).is<number>()}
    onsaved={(event) => typeOf(event.detail.game).is<string>()}
    ongameover={(event) => typeOf(event.detail.again).is<boolean>()}
  />,
  <tetris-board ref={(board) => typeOf(board!.state.lines).is<number>()} />,
];

export const refused = [
  // @ts-expect-error A size is a number or text.
  <game-2048 size={true} />,
  // @ts-expect-error That is a setting of mines.
  <game-2048 mines={5} />,
  // @ts-expect-error React would listen for an event named "Score".
  <game-2048 onScore={() => {}} />,
  // @ts-expect-error The score can only be read.
  <game-2048 score={1} />,
];
