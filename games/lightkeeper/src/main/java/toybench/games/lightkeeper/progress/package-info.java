/** What the player has achieved, and how it is saved. It reads journeys, and needs no JavaFX. */
package toybench.games.lightkeeper.progress;
