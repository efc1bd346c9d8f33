/** Players of Monster Block. They read a {@code Round} and give input frames, nothing more. */
package toybench.games.monsterblock.bot;
