package toybench.games.mousehouse.rules.ghost;

import toybench.games.mousehouse.rules.ghost.atlas.Nerve;

/**
 * How well a pilot plays.
 *
 * @param pace the share of its top speed that it walks at
 * @param pause the seconds that it usually takes to make up its mind to a hop
 * @param scatter how far off it may aim a hop
 * @param lapses the chance that it fluffs a hop, or does not look where it is going on the way to
 *     one
 * @param lateness how many seconds old its idea of where the rolling pins are is
 * @param rehearses whether it works out how a hop will end before it goes
 */
public record Skill(
    Nerve nerve,
    double pace,
    double pause,
    double scatter,
    double lapses,
    double lateness,
    boolean rehearses) {
  /** Takes the fastest way, and makes no mistakes. */
  public static final Skill FLAWLESS = new Skill(Nerve.RECKLESS, 1, 0, 0, 0, 0, true);
}
