/**
 * A board in play: the mouse, fingers and cursor that make moves, and the quiet things round the
 * board that say how it stands. It changes the run only through input frames.
 */
package toybench.games.circuitpuzzle.view.play;
