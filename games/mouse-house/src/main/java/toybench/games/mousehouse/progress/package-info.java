/** What a player has achieved, as it is saved. It reads the rules, and has no JavaFX. */
package toybench.games.mousehouse.progress;
