/** Which model fills each slot: the two sets and the player's imports, loaded off the UI thread. */
package toybench.games.oddarms.view.looks;
