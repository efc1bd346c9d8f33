/** The fight: its state, and how a tick changes it. It reads only content and input frames. */
package toybench.games.oddarms.rules;
