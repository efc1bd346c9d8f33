/** Where things lie on a board, where more can go, and how a wire finds its way. No electricity. */
package toybench.games.circuitpuzzle.rules.board;
