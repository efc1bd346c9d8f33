/**
 * The title, the levels, the endless game's page and the result, beside a live board. It starts
 * runs through the shell, and only reads the progress.
 */
package toybench.games.circuitpuzzle.view.menu;
