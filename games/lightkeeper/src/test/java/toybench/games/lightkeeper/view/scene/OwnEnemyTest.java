package toybench.games.lightkeeper.view.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static toybench.games.lightkeeper.Playtest.BUILT_IN;

import java.util.Map;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.sim.Ticks;
import toybench.engine.tiles.Swatch;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.editing.LevelFormat;
import toybench.games.lightkeeper.editing.Levels;
import toybench.games.lightkeeper.rules.Happening;
import toybench.games.lightkeeper.rules.spec.EnemySpec;
import toybench.ui.pixel.Raster;

/** An enemy that a designer has copied and changed. */
class OwnEnemyTest {
  private static final String GIANT =
      "{'format': 'toybench/lightkeeper/enemy', 'version': 1, 'gait': 'walk', 'sprite': 'beetle',"
          + " 'spiky': true, 'width': 42, 'height': 30, 'speed': 60, 'beat': 1, 'sway': 0}";

  private final Sprites sprites = new Sprites();

  @Test
  void itIsInThePaletteAndDrawnAsLargeAsItsBody() {
    Content content = withGiant(BUILT_IN);
    Swatch.OfEntity swatch =
        (Swatch.OfEntity)
            new LevelFormat()
                .palette(content).stream()
                    .filter(each -> each.id().equals("enemy-giant"))
                    .findFirst()
                    .orElseThrow();
    Raster picture =
        new EditorArt(content)
            .figure(Levels.shipped("forest"), swatch.fresh())
            .orElseThrow()
            .picture();
    assertThat(picture.width()).isBetween(34, 56);
  }

  @Test
  void itWalksUpToTheHeroAndHurts() {
    String patrol =
        "'enemies': [{'kind': 'giant', 'at': %s, 'to': %s}]"
            .formatted(Playtest.at(8, 0), Playtest.at(1, 0));
    Content content = withGiant(Playtest.level(".S..........G.\n##############", patrol));
    assertThat(content.flaws()).isEmpty();
    Playtest play = Playtest.of(content).until(Playtest.STILL, Happening.Kind.HURT);
    // Its body is three tiles wide, so it has about five of the seven to walk.
    assertThat(60 * Ticks.toSeconds(play.journey().tick()) / 14).isCloseTo(5.2, within(0.3));
  }

  @Test
  void theShippedEnemiesKeepTheSizeOfTheirArt() {
    assertThat(BUILT_IN.all(EnemySpec.KIND).values())
        .allMatch(enemy -> sprites.enemy(enemy).equals(sprites.enemy(enemy.sprite())));
  }

  @Test
  void thePaddockMovesItAtItsOwnSpeed() {
    Content slow = BUILT_IN.tuned(Map.of("enemies.beetle.speed", 16.0));
    assertThat(beetleAfter(slow, 2))
        .isEqualTo(beetleAfter(BUILT_IN, 1))
        .isEqualTo(beetleAfter(BUILT_IN, 0) + 32);
  }

  private static int beetleAfter(Content content, double seconds) {
    Paddock paddock = new Paddock();
    paddock.show(content, "beetle", content.all(EnemySpec.KIND).get("beetle"));
    paddock.advance(seconds);
    return paddock.body().x();
  }

  private static Content withGiant(Content content) {
    return Playtest.with(content, EnemySpec.KIND.file("giant"), GIANT);
  }
}
