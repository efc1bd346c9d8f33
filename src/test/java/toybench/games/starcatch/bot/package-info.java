/** Who plays when no person does. */
package toybench.games.starcatch.bot;
