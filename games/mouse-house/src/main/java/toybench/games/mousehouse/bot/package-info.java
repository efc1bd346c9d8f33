/** The bots, and the proof that a course can be won. They go by the same atlas as the ghosts. */
package toybench.games.mousehouse.bot;
