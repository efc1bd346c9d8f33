/**
 * What a player has achieved, and the boards that they have in hand, kept on disk. It only reads
 * the rules' state, and needs no JavaFX.
 */
package toybench.games.circuitpuzzle.progress;
