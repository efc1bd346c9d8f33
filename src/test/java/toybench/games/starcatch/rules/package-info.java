/** The numbers and the simulation. */
package toybench.games.starcatch.rules;
