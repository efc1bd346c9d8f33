/** The documents that the game runs on, and what must hold within them. It knows no flight. */
package toybench.games.bisonlaunch.rules.spec;
