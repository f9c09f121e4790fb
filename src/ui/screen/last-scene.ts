import type { Session } from '../../app/session.js';
import type { Line } from '../../engine/line.js';
import { SMALLEST_VIEWPORT } from '../../engine/scene.js';
import { widestOf, wrapped } from '../../text/wrap.js';
import type { Canvas } from '../terminal/canvas.js';
import { drawBoard } from './game-layout.js';
import { messageRows } from './message-log.js';

export interface Block {
  readonly height: number;
  draw(canvas: Canvas): void;
}

/** A game's last words, with as much of its last scene as leaves them whole: the board, a figure, or nothing. */
export function lastScene(
  { presenter, frame }: Session,
  words: readonly Line[],
  width: number,
  height: number,
): Block {
  const scene = presenter.scene(frame, SMALLEST_VIEWPORT);
  const { board, boardWidth, picture, stage } = scene;
  const side = [...picture, ...(picture.length > 0 ? [''] : []), ...wrapped(words, width - boardWidth - 4)];
  const withBoard: Block = {
    height: Math.max(board.length + 2, side.length),
    draw(canvas) {
      drawBoard(canvas, 0, 0, scene);
      canvas.writeLines(boardWidth + 4, 0, side);
    },
  };
  if (withBoard.height < height) return withBoard;
  const figures = [stage?.lines ?? [], picture].filter((figure) => figure.length > 0);
  const withFigure = figures.map((figure) =>
    beside(words, figure, Math.min(boardWidth + 4, width - widestOf(figure))),
  );
  return withFigure.find((block) => block.height < height) ?? alone(words, width, height);
}

function beside(words: readonly Line[], figure: readonly Line[], column: number): Block {
  const said = wrapped(words, column - 4);
  return {
    height: Math.max(said.length, figure.length),
    draw(canvas) {
      canvas.writeLines(1, 0, said);
      canvas.writeLines(column, 0, figure);
    },
  };
}

function alone(words: readonly Line[], width: number, height: number): Block {
  const said = messageRows({ older: [], fresh: words }, width - 2, height);
  return { height: said.length, draw: (canvas) => canvas.writeLines(1, 0, said) };
}
