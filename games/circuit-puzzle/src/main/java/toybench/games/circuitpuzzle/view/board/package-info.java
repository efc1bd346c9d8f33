/**
 * The one drawing of a board, which the game, the editor and the SVG export share. It reads the
 * rules, handles no input, and measures everything in nodes of the grid.
 */
package toybench.games.circuitpuzzle.view.board;
