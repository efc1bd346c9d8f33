/** What a player keeps between runs: coins, upgrades and the best distance. It needs no window. */
package toybench.games.bisonlaunch.progress;
