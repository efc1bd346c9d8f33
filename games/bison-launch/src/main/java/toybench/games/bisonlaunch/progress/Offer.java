package toybench.games.bisonlaunch.progress;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.content.Content;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;

/**
 * The next step of an upgrade, as the shop has it for a player.
 *
 * @param bought the steps that the player has
 */
public record Offer(String id, UpgradeSpec upgrade, int bought, Standing standing) {
  /** Whether a step can be bought, and if not, why. */
  public enum Standing {
    ON_SALE,
    TOO_DEAR,
    MAXED,
    /** Tuning has made it cheaper, and what is bought would also count in ranked runs. */
    MARKED_DOWN
  }

  /** In the shop's order. */
  public static List<Offer> all(Content content, Content builtIn, Progress progress) {
    List<Offer> offers = new ArrayList<>();
    UpgradeSpec.all(content)
        .forEach((id, upgrade) -> {
          int bought = progress.steps(id, upgrade);
          UpgradeSpec shipped = builtIn.all(UpgradeSpec.KIND).getOrDefault(id, upgrade);
          offers.add(
              new Offer(id, upgrade, bought, standing(upgrade, shipped, bought, progress.coins())));
        });
    return offers;
  }

  public int price() {
    return upgrade.priceAfter(bought);
  }

  /** How much the next step changes its effect, in per cent; once there is none, what all did. */
  public long percent() {
    double ratio =
        standing == Standing.MAXED
            ? upgrade.factor(bought)
            : upgrade.factor(bought + 1) / upgrade.factor(bought);
    return Math.round(
        100 * (upgrade.effect() == UpgradeSpec.Effect.GLIDE ? 1 - 1 / ratio : ratio - 1));
  }

  static boolean markedDown(UpgradeSpec upgrade, UpgradeSpec shipped, int bought) {
    return upgrade.priceAfter(bought) < shipped.priceAfter(bought);
  }

  private static Standing standing(
      UpgradeSpec upgrade, UpgradeSpec shipped, int bought, long coins) {
    if (bought == upgrade.steps()) {
      return Standing.MAXED;
    }
    if (markedDown(upgrade, shipped, bought)) {
      return Standing.MARKED_DOWN;
    }
    return upgrade.priceAfter(bought) > coins ? Standing.TOO_DEAR : Standing.ON_SALE;
  }
}
