package toybench.games.bisonlaunch.progress;

import java.util.SortedMap;
import java.util.TreeMap;
import toybench.engine.content.Content;
import toybench.engine.document.DocumentType;
import toybench.engine.json.Range;
import toybench.engine.sim.RunSetup;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;

/**
 * A player's coins, best distance and upgrades.
 *
 * @param upgrades the steps bought, by id; what the content of the day does not offer is kept
 */
public record Progress(
    @Range(min = 0, max = Progress.MOST, help = "Coins to spend") long coins,
    @Range(min = 0, max = Progress.MOST, unit = "m", help = "The best distance") long best,
    @Range(min = 0, max = 1000, help = "Steps bought") SortedMap<String, Integer> upgrades) {
  public static final DocumentType<Progress> TYPE =
      new DocumentType<>("toybench/bison-launch/progress", 1, Progress.class);
  public static final Progress NONE = new Progress(0, 0, new TreeMap<>());
  private static final long MOST = 999_999_999;

  /** The steps of an upgrade that are in force: those bought, as far as it goes. */
  public int steps(String id, UpgradeSpec upgrade) {
    return Math.min(upgrades.getOrDefault(id, 0), upgrade.steps());
  }

  /** A setup whose options are these upgrades, whatever they were. */
  public RunSetup equip(Content content, RunSetup setup) {
    SortedMap<String, String> options = new TreeMap<>();
    UpgradeSpec.all(content)
        .forEach((id, upgrade) -> options.put(id, String.valueOf(steps(id, upgrade))));
    return new RunSetup(setup.seed(), setup.level(), options);
  }

  /** This progress, after some more coins were won on a flight that has reached a distance. */
  public Progress earning(long won, long distance) {
    return new Progress(Math.min(MOST, coins + won), Math.clamp(distance, best, MOST), upgrades);
  }

  /**
   * This progress with an offer taken; unchanged if that step is no longer the next, or too dear.
   */
  public Progress buying(Offer offer) {
    if (offer.standing() != Offer.Standing.ON_SALE
        || offer.price() > coins
        || offer.bought() != steps(offer.id(), offer.upgrade())) {
      return this;
    }
    SortedMap<String, Integer> more = new TreeMap<>(upgrades);
    more.put(offer.id(), offer.bought() + 1);
    return new Progress(coins - offer.price(), best, more);
  }
}
