/** The documents that the game runs on, and what must hold within them. It knows no race. */
package toybench.games.mousehouse.rules.spec;
