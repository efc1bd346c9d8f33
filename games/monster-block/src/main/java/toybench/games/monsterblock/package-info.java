/** Monster Block's entry point, which ties its {@code rules} to its {@code bot}s. No JavaFX. */
package toybench.games.monsterblock;
