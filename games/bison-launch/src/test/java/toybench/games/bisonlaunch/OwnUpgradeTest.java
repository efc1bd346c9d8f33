package toybench.games.bisonlaunch;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.bisonlaunch.rules.Strip.BUILT_IN;
import static toybench.games.bisonlaunch.rules.Strip.GAME;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.json.JsonSource;
import toybench.engine.sim.RunSetup;
import toybench.games.bisonlaunch.progress.Offer;
import toybench.games.bisonlaunch.progress.Progress;
import toybench.games.bisonlaunch.progress.Rung;
import toybench.games.bisonlaunch.rules.Track;
import toybench.games.bisonlaunch.rules.spec.UpgradeSpec;

/** An upgrade that a designer has copied and changed. */
class OwnUpgradeTest {
  private static final String FILE = UpgradeSpec.KIND.file("turbo");
  private static final Content CONTENT =
      BUILT_IN.withDocument(
          FILE,
          JsonSource.of(
              FILE,
              BUILT_IN
                  .documents()
                  .get(UpgradeSpec.KIND.file("top-speed"))
                  .toJson()
                  .put("gain", 0.5)
                  .put("price", 20)
                  .put("steps", 3)));

  @Test
  void eachStepIsSoldAtThePriceAndGivesTheSpeedThatItsLadderSays() {
    List<Rung> rungs =
        Rung.ladder("turbo", CONTENT.all(UpgradeSpec.KIND).get("turbo"), CONTENT, BUILT_IN);
    assertThat(rungs).extracting(Rung::result).containsExactly(36.0, 54.0, 72.0, 90.0);
    Progress progress = Progress.NONE.earning(1000, 0);
    for (Rung rung : rungs.subList(1, rungs.size())) {
      progress = progress.buying(Offer.all(CONTENT, BUILT_IN, progress).getLast());
      RunSetup setup =
          progress.equip(CONTENT, RunSetup.choose(GAME, CONTENT, 1, Track.ENDLESS, Map.of()));
      assertThat(progress.coins()).isEqualTo(1000 - rung.spent());
      assertThat(GAME.start(CONTENT, setup).topSpeed()).isEqualTo(rung.result());
    }
    assertThat(Offer.all(CONTENT, BUILT_IN, progress).getLast().standing())
        .isEqualTo(Offer.Standing.MAXED);
  }

  @Test
  void itMultipliesWithTheUpgradeThatItWasCopiedFrom() {
    assertThat(Flown.start(CONTENT, 1, Map.of("turbo", "2", "top-speed", "5")).gear().speed())
        .isEqualTo(2 * 1.6);
  }
}
