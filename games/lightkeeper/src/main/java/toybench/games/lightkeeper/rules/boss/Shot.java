package toybench.games.lightkeeper.rules.boss;

import toybench.games.lightkeeper.rules.course.Box;

/**
 * A threat on a fixed course, by the boss's clock.
 *
 * @param live when its warning ends, and it starts to move and to hurt
 * @param bounce the height of the hops in which it travels; 0 for none
 */
record Shot(
    Threat.Kind kind,
    Box from,
    double speedX,
    double speedY,
    double bounce,
    double live,
    double until) {
  private static final double HOPS_A_SECOND = 0.9;

  Threat at(double clock) {
    double flown = Math.max(0, clock - live);
    double hop = flown * HOPS_A_SECOND - Math.floor(flown * HOPS_A_SECOND);
    double lift = 4 * bounce * hop * (1 - hop);
    return new Threat(
        kind, from.moved((int) (speedX * flown), (int) (speedY * flown - lift)), clock < live);
  }
}
