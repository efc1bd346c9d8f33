package toybench.games.lightkeeper.bot;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.LevelSpec.Point;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Judges how near a journey is to some target, with the boss first if that is in the way. */
final class Guide {
  /** What a hit on the boss, its lying open, and a heart are worth, in ticks. */
  private static final int HIT = 400;

  private static final int OPENING = 120;
  private static final int HEART = 90;

  /** What a pixel from the boss costs: little, since its attacks must be kept away from. */
  private static final double FROM_THE_BOSS = 0.15;

  private final Route toTarget;
  private final @Nullable Route toLair;

  /** Keeps all that comes before the boss's defeat below all that comes after it. */
  private final double afterTheFight;

  /**
   * Works out the way.
   *
   * @param bossFirst whether the boss must be beaten even if the way does not pass it
   */
  Guide(Course course, Point start, List<Point> targets, boolean bossFirst) {
    Ways ways = new Ways(course);
    toTarget = new Route(course, ways, start, targets);
    Course.Lair lair = course.lair();
    if (lair != null && (bossFirst || toTarget.crosses(lair.box()))) {
      List<Point> middle = middleOf(lair.box(), ways);
      toLair = new Route(course, ways, start, middle);
      afterTheFight =
          new Route(course, ways, middle.getLast(), targets).length() + lair.box().width();
    } else {
      toLair = null;
      afterTheFight = 0;
    }
  }

  static Guide toCage(Course course) {
    return new Guide(course, course.start(), Ways.touching(course.goal()), true);
  }

  /** The part of the way that the hero is on. */
  Route route(Journey journey) {
    return toLair == null || journey.cageOpen() ? toTarget : toLair;
  }

  double progress(Journey journey) {
    double health = (double) HEART * journey.vitality().hearts();
    Boss boss = journey.boss();
    Course.Lair lair = journey.course().lair();
    if (toLair == null || boss == null || lair == null || boss.defeated()) {
      return health - toTarget.remaining(journey);
    }
    double fight = (double) HIT * (lair.hits() - boss.hitsTaken()) + afterTheFight;
    if (!journey.fighting()) {
      return health - fight - HIT - toLair.remaining(journey);
    }
    Box hero = journey.hero().box();
    int apart =
        Math.abs(hero.centreX() - boss.box().centreX())
            + Math.abs(hero.bottom() - boss.box().centreY());
    return health - fight - FROM_THE_BOSS * apart + (boss.pose() == Boss.Pose.OPEN ? OPENING : 0);
  }

  private static List<Point> middleOf(Box room, Ways ways) {
    int column = Tile.at(room.centreX());
    List<Point> open =
        IntStream.range(Tile.at(room.y()), Tile.at(room.bottom()))
            .filter(row -> ways.open(column, row))
            .mapToObj(row -> new Point(column, row))
            .toList();
    return open.isEmpty() ? List.of(Ways.feetOf(room)) : open;
  }
}
