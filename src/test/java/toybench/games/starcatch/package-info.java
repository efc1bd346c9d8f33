/** Star Catch, the example of {@code docs/adding-a-game.md}. */
package toybench.games.starcatch;
