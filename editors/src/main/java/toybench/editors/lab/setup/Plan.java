package toybench.editors.lab.setup;

import java.util.SortedMap;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.RunSetup;

/**
 * All that the left panel chooses. Equal plans play alike.
 *
 * @param first the level and options of every run, and the seed of the first
 * @param base setting A
 * @param start what setting B starts from
 * @param changes the numbers that setting B then changes
 */
public record Plan(
    RunSetup first, BotSkill bot, Origin base, Origin start, SortedMap<String, Double> changes) {
  /** Whether A and B are one and the same. */
  public boolean alike() {
    return changes.isEmpty() && base.equals(start);
  }

  /** The part that a search depends on, in which no bot plays. */
  public Plan withoutBot() {
    return new Plan(first, BotSkill.IDLE, base, start, changes);
  }

  /** The part that a study of setting B alone depends on. */
  public Plan onlyB() {
    return new Plan(first, bot, start, start, changes);
  }
}
