package toybench.games.lightkeeper.editing;

import static org.assertj.core.api.Assertions.assertThat;
import static toybench.games.lightkeeper.Playtest.BUILT_IN;
import static toybench.games.lightkeeper.editing.Levels.FORMAT;
import static toybench.games.lightkeeper.editing.Levels.filled;
import static toybench.games.lightkeeper.editing.Levels.flat;
import static toybench.games.lightkeeper.editing.Levels.fresh;
import static toybench.games.lightkeeper.editing.Levels.with;

import com.fasterxml.jackson.databind.node.IntNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import toybench.engine.content.Content;
import toybench.engine.tiles.Arc;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.TileLevel;
import toybench.games.lightkeeper.Playtest;
import toybench.games.lightkeeper.rules.Action;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.spec.Tile;

class ArcsTest {
  private static final Cell FROM = new Cell(20, 13);
  private static final int FLOOR = 14 * Tile.SIZE;

  @Test
  void aJumpIsWhatAPlayerGetsFromARunUp() {
    Playtest play = Playtest.of(Levels.content(flat())).hold(Playtest.RIGHT, 40);
    List<Arc.Point> arc = rightward(BUILT_IN, flat(), FROM, "jump");
    double shift = play.hero().box().centreX() - (FROM.x() + 0.5) * Tile.SIZE;

    for (Arc.Point point : arc) {
      Box box = play.tap(Playtest.LEAP).hero().box();
      // A running hero carries a fraction of a pixel with it.
      assertThat(box.centreX() - shift).isBetween(point.x() - 1, point.x() + 1);
      assertThat((double) box.bottom()).isEqualTo(point.y());
    }
    assertThat(play.hero().grounded()).isTrue();
  }

  @Test
  void noMomentForADashTakesAPlayerMuchFurtherThanItsArc() {
    Content content = Levels.content(flat());
    double reach =
        rightward(BUILT_IN, flat(), FROM, "dash").getLast().x() - (FROM.x() + 0.5) * Tile.SIZE;
    int furthest = 0;
    for (int wait = 1; wait < 40; wait++) {
      Playtest play = Playtest.of(content).hold(Playtest.RIGHT, 40);
      int takeOff = play.hero().box().x();
      play.hold(Playtest.LEAP, wait)
          .tap(Playtest.LEAP.pressing(Action.DASH))
          .until(Playtest.LEAP, each -> each.hero().grounded() && !each.hero().dashing());
      furthest = Math.max(furthest, play.hero().box().x() - takeOff);
    }

    assertThat((double) furthest).isBetween(reach - 1, reach + 3);
  }

  @Test
  void wallsAndDoorsStopAnArcButEnemiesAndTheCageDoNot() {
    List<Arc.Point> free = rightward(BUILT_IN, flat(), FROM, "dash");
    TileLevel busy = with(flat(), 'G', 26, 13).plus(fresh("enemy-sentry", 22, 11));
    TileLevel walled = filled(flat(), '#', new Area(23, 5, 1, 9));
    TileLevel shut = flat().plus(fresh("door", 23, 5).with("height", IntNode.valueOf(9)));

    assertThat(rightward(BUILT_IN, busy, FROM, "dash")).isEqualTo(free);
    assertThat(rightward(BUILT_IN, walled, FROM, "dash"))
        .allMatch(point -> point.x() < 23 * Tile.SIZE);
    assertThat(rightward(BUILT_IN, shut, FROM, "dash"))
        .allMatch(point -> point.x() < 23 * Tile.SIZE);
  }

  @Test
  void aCellALittleOverAFloorJumpsFromThatFloor() {
    assertThat(FORMAT.arcs(BUILT_IN, flat(), new Cell(20, 10)))
        .hasSize(4)
        .isEqualTo(FORMAT.arcs(BUILT_IN, flat(), FROM));
  }

  @Test
  void aCellHighInTheAirJumpsAsIfItHadAFloorAndFallsSixTiles() {
    List<Arc.Point> arc = rightward(BUILT_IN, flat(), new Cell(20, 5), "jump");

    assertThat(arc.getFirst().y()).isBetween(5.0 * Tile.SIZE, 6.0 * Tile.SIZE);
    assertThat(arc.getLast().y()).isBetween(12.0 * Tile.SIZE, 12.5 * Tile.SIZE);
  }

  @Test
  void aPlatformIsAFloorWhereItStarts() {
    TileLevel level = flat().plus(fresh("platform-ledge", 25, 12));

    assertThat(rightward(BUILT_IN, flat(), FROM, "jump").getLast().y()).isEqualTo(FLOOR);
    assertThat(rightward(BUILT_IN, level, FROM, "jump").getLast().y()).isEqualTo(12 * Tile.SIZE);
  }

  @Test
  void thereAreNoneWhereTheHeroCannotBe() {
    assertThat(FORMAT.arcs(BUILT_IN, flat(), new Cell(20, 14))).isEmpty();
    assertThat(FORMAT.arcs(BUILT_IN, flat(), new Cell(20, -1))).isEmpty();
    assertThat(FORMAT.arcs(BUILT_IN, filled(flat(), '#', new Area(18, 12, 5, 1)), FROM)).isEmpty();
  }

  @Test
  void theyFollowTheTuning() {
    Content tuned = BUILT_IN.tuned(Map.of("player.runSpeed", 70.0, "dash.charges", 0.0));

    assertThat(FORMAT.arcs(tuned, flat(), FROM)).extracting(Arc::name).containsOnly("jump");
    assertThat(rightward(tuned, flat(), FROM, "jump").getLast().x())
        .isLessThan(rightward(BUILT_IN, flat(), FROM, "jump").getLast().x() - 3 * Tile.SIZE);
  }

  @Test
  void aLevelThatCannotBePlayedStillHasThem() {
    TileLevel broken =
        filled(flat(), 'Z', new Area(0, 13, 60, 1))
            .plus(fresh("platform-block", 9, 5).withPath(List.of()));

    assertThat(FORMAT.arcs(BUILT_IN, broken, FROM)).isEqualTo(FORMAT.arcs(BUILT_IN, flat(), FROM));
  }

  private static List<Arc.Point> rightward(
      Content content, TileLevel level, Cell from, String name) {
    return FORMAT.arcs(content, level, from).stream()
        .filter(arc -> arc.name().equals(name))
        .toList()
        .getLast()
        .points();
  }
}
