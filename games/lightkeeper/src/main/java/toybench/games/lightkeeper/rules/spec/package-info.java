/** The records of the game's JSON files, and what must hold between them. */
package toybench.games.lightkeeper.rules.spec;
