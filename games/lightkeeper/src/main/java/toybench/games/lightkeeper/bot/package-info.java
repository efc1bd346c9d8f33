/** The bots, and what the prover searches for. They read the state and give input frames. */
package toybench.games.lightkeeper.bot;
