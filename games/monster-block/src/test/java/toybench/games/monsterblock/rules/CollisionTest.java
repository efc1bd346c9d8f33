package toybench.games.monsterblock.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import toybench.engine.content.Content;
import toybench.engine.model.Clip;
import toybench.engine.model.Pose;
import toybench.engine.sim.Dice;
import toybench.engine.sim.InputFrame;

class CollisionTest {
  private static final List<String> MONSTERS = MonsterSpec.ids(Rehearsal.SHIPPED);
  private static final Content LONG_ROUND = Rehearsal.SHIPPED.tuned(Map.of("round.seconds", 600.0));

  @Property(tries = 100, seed = "2026")
  void noMonsterEverEntersABuildingAndEachCanAlwaysGetAway(@ForAll long block) {
    for (String monster : MONSTERS) {
      Round round = new Round(LONG_ROUND, monster, block);
      Dice dice = new Dice(block);
      for (int leg = 0; leg < 40; leg++) {
        double heading = dice.between(-Math.PI, Math.PI);
        // A light touch turns on the spot, which is what swings a tail.
        double push = dice.chance(0.3) ? 0.01 : 1;
        walk(
            round,
            InputFrame.moving(push * Math.sin(heading), push * Math.cos(heading)),
            1 + dice.below(70));
        if (leg % 4 == 3) {
          assertReachesNearestCrossing(round.cheapCopy().orElseThrow());
        }
      }
    }
  }

  @Property(tries = 30, seed = "8")
  void aMonsterThatTouchesABuildingCanClawItWhicheverWayItFaces(@ForAll long block) {
    for (String monster : MONSTERS) {
      Round round = new Round(LONG_ROUND, monster, block);
      walk(round, InputFrame.moving(1, -1), 60);
      double heading = new Dice(block).between(-Math.PI, Math.PI);
      walk(round, InputFrame.moving(0.01 * Math.sin(heading), 0.01 * Math.cos(heading)), 30);
      walk(round, Rehearsal.CLAW, 30);
      assertThat(round.score()).as(monster).isPositive();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"munch", "bongo", "bolt"})
  void itTurnsRightRoundInTheNarrowestAvenue(String monster) {
    Content tight =
        LONG_ROUND.tuned(
            Map.of("building.minSide", 4.4, "building.awningChance", 1.0, "start.x", 5.2));
    for (int block = 0; block < 8; block++) {
      Round round = new Round(tight, monster, block);
      for (int eighth = 1; eighth <= 8; eighth++) {
        double heading = eighth * Math.PI / 4;
        walk(round, InputFrame.moving(0.05 * Math.sin(heading), 0.05 * Math.cos(heading)), 6);
        assertThat(round.monster().angleTo(heading)).isLessThan(0.03);
      }
    }
  }

  @Property(tries = 60, seed = "4")
  void aShoulderOnACornerDoesNotStopIt(
      @ForAll @DoubleRange(min = -2.4, max = 2.4) double offCentre) {
    for (String monster : MONSTERS) {
      Round round =
          new Round(
              LONG_ROUND.withNumbers(Map.of("start.x", offCentre, "start.z", 20.8)), monster, 1);
      walk(round, InputFrame.moving(0, -1), 9 * 60);
      assertThat(round.monster().z()).as(monster).isLessThan(-20);
    }
  }

  @Test
  void aFlattenedPlotIsWalkable() {
    Rehearsal play =
        Rehearsal.facingBuilding(2).hold(Rehearsal.CLAW, 52).hold(InputFrame.moving(0, 1), 60);
    assertThat(play.round().monster().z()).isGreaterThan(5.2);
  }

  @ParameterizedTest
  @ValueSource(strings = {"munch", "bongo", "bolt"})
  void theFootprintCoversEveryVertexOfEveryClipToWithinTheMargin(String monster) {
    Round round = new Round(LONG_ROUND, monster, 1);
    MonsterSpec spec = LONG_ROUND.all(MonsterSpec.KIND).get(monster);
    Rig rig = Rig.of(spec, LONG_ROUND).orElseThrow();
    FootprintSampler finer = new FootprintSampler(rig.model(), rig.idleBounds());
    Pose pose = new Pose(rig.model());
    for (Clip clip : rig.model().clips()) {
      for (int frame = 0; frame <= 97; frame++) {
        pose.reset();
        pose.blend(clip, clip.seconds() * frame / 97, 1);
        finer.add(pose);
      }
    }
    Footprint exact = finer.footprint().scaled(spec.height());
    for (int side = 0; side < Footprint.SIDES; side++) {
      assertThat(exact.reach(side))
          .isLessThan(round.monster().footprint().reach(side) + round.tuning().movement().margin());
    }
  }

  private static void assertReachesNearestCrossing(Round round) {
    Monster monster = round.monster();
    double x = Math.rint(monster.x() / 10.4) * 10.4;
    double z = Math.rint(monster.z() / 10.4) * 10.4;
    for (int tick = 0; tick < 180 && Plane.length(x - monster.x(), z - monster.z()) > 0.5; tick++) {
      walk(round, InputFrame.moving(x - monster.x(), z - monster.z()), 1);
    }
    assertThat(Plane.length(x - monster.x(), z - monster.z())).isLessThanOrEqualTo(0.5);
  }

  /** Checks each tick with the JDK's geometry, not the rules' own. */
  private static void walk(Round round, InputFrame input, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
      round.step(input);
      Path2D outline = outline(round.monster());
      for (Building building : round.city().buildings()) {
        Box box = building.solid();
        if (building.standing()
            && outline.intersects(
                box.minX(), box.minZ(), box.maxX() - box.minX(), box.maxZ() - box.minZ())) {
          throw new AssertionError(round.monsterId() + " is inside " + building.plot());
        }
      }
    }
  }

  private static Path2D outline(Monster monster) {
    Footprint footprint = monster.footprint();
    Path2D outline = new Path2D.Double();
    outline.moveTo(footprint.cornerX(0), footprint.cornerZ(0));
    for (int corner = 1; corner < Footprint.SIDES; corner++) {
      outline.lineTo(footprint.cornerX(corner), footprint.cornerZ(corner));
    }
    outline.closePath();
    outline.transform(AffineTransform.getRotateInstance(-monster.heading()));
    outline.transform(AffineTransform.getTranslateInstance(monster.x(), monster.z()));
    return outline;
  }
}
