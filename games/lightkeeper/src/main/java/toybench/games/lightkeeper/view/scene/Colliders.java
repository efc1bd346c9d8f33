package toybench.games.lightkeeper.view.scene;

import toybench.games.lightkeeper.rules.Journey;
import toybench.games.lightkeeper.rules.Terrain;
import toybench.games.lightkeeper.rules.boss.Boss;
import toybench.games.lightkeeper.rules.course.Box;
import toybench.games.lightkeeper.rules.course.Course;
import toybench.games.lightkeeper.rules.spec.Tile;

/** Outlines the boxes that the rules use, at the tick itself: red hurts, and blue is stood on. */
final class Colliders {
  private static final int HERO = 0xff40ff60;
  private static final int HARM = 0xffff3040;
  private static final int SOLID = 0xff50b0ff;
  private static final int AREA = 0xa0ffe040;

  private Colliders() {}

  static void draw(Brush brush, Moment now) {
    Journey journey = now.journey();
    Course course = now.course();
    drawTiles(brush, journey.terrain());
    course.movers().forEach(mover -> brush.outline(mover.at(now.tick()), SOLID));
    course.winds().forEach(wind -> brush.outline(wind.box(), AREA));
    course
        .traps()
        .forEach(trap -> brush.outline(trap.box(), trap.cycle().isOn(now.tick()) ? HARM : AREA));
    for (int i = 0; i < course.doors().size(); i++) {
      brush.outline(course.doors().get(i).box(), journey.terrain().isOpen(i) ? AREA : SOLID);
    }
    for (int i = 0; i < course.critters().size(); i++) {
      if (!journey.isBeaten(i)) {
        brush.outline(course.critters().get(i).at(now.tick()), HARM);
        course.critters().get(i).shots(now.tick()).forEach(shot -> brush.outline(shot, HARM));
      }
    }
    Boss boss = journey.boss();
    if (boss != null && !boss.defeated()) {
      brush.outline(boss.box(), HARM);
      boss.threats().forEach(threat -> brush.outline(threat.box(), threat.warning() ? AREA : HARM));
    }
    brush.outline(journey.hero().box(), HERO);
  }

  private static void drawTiles(Brush brush, Terrain terrain) {
    Box view = brush.view();
    for (int row = Tile.at(view.y()); row <= Tile.at(view.bottom()); row++) {
      for (int column = Tile.at(view.x()); column <= Tile.at(view.right()); column++) {
        Tile tile = terrain.tileAt(column, row);
        Box box = new Box(column * Tile.SIZE, row * Tile.SIZE, Tile.SIZE, Tile.SIZE);
        if (tile == Tile.LEDGE || tile == Tile.CRUMBLING) {
          brush.fill(box.x(), box.y(), box.width(), 1, SOLID);
        } else if (tile.solid()) {
          brush.outline(box, Colours.faded(SOLID, 0.35));
        }
      }
    }
  }
}
