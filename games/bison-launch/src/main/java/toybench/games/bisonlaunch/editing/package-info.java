/** Track chunks, as the level editor knows them. It may touch the rules, but no JavaFX. */
package toybench.games.bisonlaunch.editing;
