package toybench.games.bisonlaunch.rules;

import java.util.Map;
import toybench.engine.content.Content;
import toybench.engine.sim.RunSetup;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;

/** What a run's upgrades come to: a factor for each effect. */
public record Gear(double speed, double glide, double slam) {
  static Gear of(Content content, RunSetup setup) {
    return new Gear(
        factor(UpgradeSpec.Effect.SPEED, content, setup),
        factor(UpgradeSpec.Effect.GLIDE, content, setup),
        factor(UpgradeSpec.Effect.SLAM, content, setup));
  }

  private static double factor(UpgradeSpec.Effect effect, Content content, RunSetup setup) {
    double factor = 1;
    for (Map.Entry<String, UpgradeSpec> upgrade : content.all(UpgradeSpec.KIND).entrySet()) {
      if (upgrade.getValue().effect() == effect) {
        factor *=
            upgrade
                .getValue()
                .factor(Integer.parseInt(setup.options().getOrDefault(upgrade.getKey(), "0")));
      }
    }
    return factor;
  }
}
