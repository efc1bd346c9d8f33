package toybench.games.bisonlaunch.progress;

import java.util.ArrayList;
import java.util.List;
import toybench.engine.content.Content;
import toybench.games.bisonlaunch.rules.spec.Tuning;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;

/**
 * One step of an upgrade: what it costs, and what he then has if he has bought nothing else.
 *
 * @param price 0 for step 0, which he starts with
 * @param spent on this step and all before it
 * @param result top speed in m/s, drag as a share of the usual, or a slam's shock in metres
 * @param markedDown whether it is cheaper than it ships, so that the shop does not sell it
 */
public record Rung(int step, int price, long spent, double result, boolean markedDown) {
  /** From step 0 to the last. */
  public static List<Rung> ladder(
      String id, UpgradeSpec upgrade, Content content, Content builtIn) {
    Tuning tuning = content.get(Tuning.KIND);
    UpgradeSpec shipped = builtIn.all(UpgradeSpec.KIND).getOrDefault(id, upgrade);
    List<Rung> rungs = new ArrayList<>();
    long spent = 0;
    for (int step = 0; step <= upgrade.steps(); step++) {
      int price = step == 0 ? 0 : upgrade.priceAfter(step - 1);
      spent += price;
      double result =
          switch (upgrade.effect()) {
            case SPEED -> tuning.flight().topSpeed() * upgrade.factor(step);
            case GLIDE -> 1 / upgrade.factor(step);
            case SLAM -> tuning.slam().shock() * upgrade.factor(step);
          };
      rungs.add(
          new Rung(
              step,
              price,
              spent,
              result,
              step > 0 && Offer.markedDown(upgrade, shipped, step - 1)));
    }
    return rungs;
  }
}
