/** The bots. They read a flight and work the one button, and touch nothing else. */
package toybench.games.bisonlaunch.bot;
