/** A race: the player's mouse, the ghosts, places and score. No JavaFX. */
package toybench.games.mousehouse.rules;
