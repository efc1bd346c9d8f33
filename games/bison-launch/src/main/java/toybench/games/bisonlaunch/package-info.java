/** Bison Launch as the engine sees it. It joins content, rules and bots. */
package toybench.games.bisonlaunch;
