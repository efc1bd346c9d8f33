/** Describes cities to the level editor. It reads the rules, and draws nothing. */
package toybench.games.monsterblock.editing;
