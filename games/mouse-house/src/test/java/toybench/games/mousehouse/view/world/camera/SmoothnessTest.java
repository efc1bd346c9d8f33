package toybench.games.mousehouse.view.world.camera;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import toybench.engine.sim.Bot;
import toybench.engine.sim.BotSkill;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Vec2;
import toybench.games.mousehouse.rules.Race;
import toybench.games.mousehouse.rules.Yard;
import toybench.games.mousehouse.rules.ghost.Climbs;
import toybench.games.mousehouse.rules.mouse.Happening;

/** The casual bot misses jumps, and so falls past edges and under shelves as a player does. */
class SmoothnessTest {
  private static final Vec2 UP = new Vec2(0, -1);

  /**
   * The mouse hugs a corner below a steep view in kitchen 4 and playroom 103, jumps away from an
   * edge in kitchen 5, and falls back under a shelf in kitchen 201. In lounge 8, a camera that does
   * not look ahead breaks a limit.
   */
  @ParameterizedTest
  @CsvSource({
    "kitchen, 4",
    "kitchen, 5",
    "kitchen, 201",
    "lounge, 8",
    "playroom, 1",
    "playroom, 103"
  })
  void aRaceWithFallsIsFilmedWithoutASnap(String level, long seed) {
    Race race = Climbs.run(Climbs.BUILT_IN, level, seed).simulation();
    Bot<Race> casual = Yard.GAME.bot(BotSkill.CASUAL, seed);
    Filming filming = new Filming(race);
    double turned = 0;
    double drawn = 0;
    double stickTurned = 0;
    while (race.outcome() == Outcome.RUNNING && race.seconds() < 180) {
      Quaterniond facing = facing(filming);
      Vector3d stick = stick(filming);
      double distance = distance(filming);
      filming.step(casual.next(race));
      boolean grounded = race.mouse().body().grounded();
      if (grounded) {
        race.ghosts().wayOn(race.mouse(), 1).forEach(filming.director::setLanding);
      }
      if (race.countdown() == 0 && !race.happenings().contains(new Happening.Returned())) {
        turned = Math.max(turned, angle(facing, facing(filming)));
        drawn = Math.max(drawn, Math.abs(distance - distance(filming)));
        stickTurned = Math.max(stickTurned, grounded ? 0 : stick.angle(stick(filming)));
      }
    }

    assertThat(race.outcome()).isNotEqualTo(Outcome.RUNNING);
    assertThat(Math.toDegrees(turned)).as("most degrees turned in a tick").isLessThan(12);
    assertThat(drawn).as("most change of distance in a tick").isLessThan(1);
    assertThat(Math.toDegrees(stickTurned)).as("the stick's, in the air").isLessThan(0.2);
  }

  /** A view that looks steeply down can spin with hardly a change in the way that it looks. */
  private static Quaterniond facing(Filming filming) {
    return new Quaterniond().lookAlong(filming.look(), new Vector3d(0, 1, 0));
  }

  private static double angle(Quaterniond from, Quaterniond to) {
    return 2 * Math.acos(Math.min(1, Math.abs(from.dot(to))));
  }

  private static double distance(Filming filming) {
    return filming.eye().distance(filming.middle());
  }

  private static Vector3d stick(Filming filming) {
    Vec2 way = filming.director.toRoom(UP);
    return new Vector3d(way.x(), 0, way.y());
  }
}
