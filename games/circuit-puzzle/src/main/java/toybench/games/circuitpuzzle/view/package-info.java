/**
 * Circuit Puzzle on screen: the board, the play round it, the menus and the sounds, tied together
 * for the shell. It only reads the rules' state.
 */
package toybench.games.circuitpuzzle.view;
