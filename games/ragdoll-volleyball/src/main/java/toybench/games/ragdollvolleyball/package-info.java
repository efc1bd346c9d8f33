/** Ragdoll Volleyball as the engine sees it. No JavaFX. */
package toybench.games.ragdollvolleyball;
