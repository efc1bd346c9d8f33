/** The bots. They read the fight and give input frames, nothing more. */
package toybench.games.oddarms.bot;
