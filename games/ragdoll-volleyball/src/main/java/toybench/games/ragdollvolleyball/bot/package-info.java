/** Players of the left side. They read the match and give input, nothing more. */
package toybench.games.ragdollvolleyball.bot;
