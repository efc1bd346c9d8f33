/**
 * A journey through one level: its state, and how a tick changes it. Lengths are pixels, Y down.
 */
package toybench.games.lightkeeper.rules;
