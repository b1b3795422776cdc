// Paints a Pegged board, with the move that is being made or comes next.
import { NO_HOLE, PEG, middleOf } from "../pegs/board.js";
import { between } from "../ui/numbers.js";
import { circle } from "../ui/surface.js";
import { colour } from "../ui/theme.js";

/** @import { Board, Hop } from "../pegs/board.js" */
/** @import { Sight } from "../ui/grid_view.js" */
/** @import { Pen } from "../ui/surface.js" */

const PEG_RADIUS = 0.36;
const SMALLEST_ROUND_CELL = 6;

/**
 * @param {Pen} pen
 * @param {Sight} sight
 * @param {Board} board
 * @param {Hop | undefined} move
 * @param {number} fraction How much of the move is made.
 */
export function paintBoard(pen, sight, board, move, fraction) {
  /** @type {(name: string, paint: (cell: string, x: number, y: number) => void) => void} */
  const layer = (name, paint) => {
    pen.fillStyle = colour(name);
    for (let y = sight.top; y < sight.bottom; ++y) {
      pen.beginPath();
      for (let x = sight.left; x < sight.right; ++x) paint(board.at({ x, y }), x, y);
      pen.fill();
    }
  };
  const isRound = sight.cellPixels >= SMALLEST_ROUND_CELL;

  pen.fillStyle = colour("ground");
  pen.fillRect(0, 0, board.columns, board.rows);
  layer("wall", (cell, x, y) => cell === NO_HOLE && pen.rect(x, y, 1, 1));
  if (isRound)
    layer("hole", (cell, x, y) => cell !== NO_HOLE && circle(pen, x + 0.5, y + 0.5, 0.1));
  layer("accent", (cell, x, y) => {
    if (cell !== PEG || (x === move?.from.x && y === move.from.y)) return;
    if (isRound) circle(pen, x + 0.5, y + 0.5, PEG_RADIUS);
    else pen.rect(x + 0.1, y + 0.1, 0.8, 0.8);
  });

  pen.strokeStyle = colour("text");
  pen.lineWidth = 0.07;
  pen.strokeRect((board.columns >> 1) + 0.04, (board.rows >> 1) + 0.04, 0.92, 0.92);
  if (move) paintMove(pen, move, fraction);
}

/** @type {(pen: Pen, move: Hop, fraction: number) => void} */
function paintMove(pen, move, fraction) {
  const { from, to } = move;
  pen.translate(0.5, 0.5);
  pen.strokeStyle = pen.fillStyle = colour("warm");
  pen.lineWidth = 0.12;
  pen.beginPath();
  circle(pen, to.x, to.y, PEG_RADIUS - 0.06);
  if (middleOf(move)) {
    pen.moveTo(from.x, from.y);
    pen.lineTo(between(from.x, to.x, 0.85), between(from.y, to.y, 0.85));
  }
  pen.stroke();
  pen.beginPath();
  circle(pen, between(from.x, to.x, fraction), between(from.y, to.y, fraction), PEG_RADIUS + 0.08);
  pen.fill();
}
