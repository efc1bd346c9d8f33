/** What the game keeps for its user. No JavaFX, so that commands can check it. */
package toybench.games.oddarms.saves;
