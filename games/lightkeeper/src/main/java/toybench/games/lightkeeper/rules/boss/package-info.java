/**
 * The bosses. They know the hero only as a {@link
 * toybench.games.lightkeeper.rules.boss.Challenger}.
 */
package toybench.games.lightkeeper.rules.boss;
